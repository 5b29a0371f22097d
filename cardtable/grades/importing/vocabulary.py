"""The words that the general rules know, as `titles.plain` writes them."""

from cardtable.grades.importing.options import Role


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split(", "))


TITLES = {
    Role.PERSON: _words(
        "student, students, student name, full name, first name, last name, firstname, lastname, "
        "surname, given name, family name, pupil, learner, candidate, elev, elevnavn, studentnavn, "
        "fornavn, etternavn, fullt navn, студент, ученик, учащийся, фио, ф и о, фамилия, имя, "
        "отчество, фамилия имя, фамилия имя отчество, обучающийся, 姓名, 学生, 学生姓名, 姓, 名, "
        "vorname, nachname, schüler, prénom, élève, étudiant, alumno, estudiante, apellido, aluno"
    ),
    Role.NAME: _words(
        "name, names, title, description, navn, название, наименование, 名称, nom, nombre, nome"
    ),
    Role.COURSE: _words(
        "course, courses, course name, course title, subject, subject name, module, module name, "
        "module title, emne, emnenavn, fag, fagnavn, kurs, дисциплина, предмет, название курса, "
        "наименование дисциплины, название дисциплины, 课程, 课程名, 课程名称, 科目, modul, fach, "
        "matière, cours, asignatura, materia, disciplina"
    ),
    Role.CODE: _words(
        "code, course code, coursecode, course id, course number, course no, module code, "
        "subject code, unit code, kode, emnekode, fagkode, kurskode, код, код дисциплины, "
        "код курса, шифр дисциплины, 代码, 课程代码, 课程编号, 课程编码, 课程号"
    ),
    Role.TERM: _words(
        "term, semester, sem, season, year, academic year, quarter, trimester, period, session, "
        "termin, år, studieår, skoleår, periode, семестр, год, учебный год, курс, 学期, 学年, "
        "学年学期, 开课学期, semestre, trimestre"
    ),
    Role.CREDITS: _words(
        "credits, credit, credit hours, credit hour, credit hrs, credit points, course credits, "
        "attempted, cr, hours, hrs, unit, units, ects, ects credits, weight, studiepoeng, stp, "
        "sp, vekt, vekting, vekttall, кредиты, зачетные единицы, зач ед, з е, зе, зет, часы, "
        "вес, трудоемкость, 学分, 权重, gewicht, gewichtung, lp, cp, coefficient, "
        "coeff, coef, crédits, créditos, credit units, # of units, no of units, number of units"
    ),
    Role.POINTS: _words("points, pts, poeng, earned, credits earned, earned credits"),
    Role.MARK: _words(
        "grade, grades, mark, marks, score, scores, result, results, percent, percentage, %, "
        "letter, letter grade, final grade, total, total score, karakter, karakterer, resultat, "
        "poengsum, prosent, оценка, оценки, отметка, балл, баллы, результат, итог, процент, 成绩, "
        "分数, 得分, 总评, 总评成绩, 总成绩, 最终成绩, 总分, 等级, 百分比, note, notes, nota"
    ),
    Role.GRADE_POINTS: _words("绩点, 课程绩点, 成绩绩点"),
    Role.RESIT: _words("resit, 补考, 补考成绩, 重修成绩"),
    Role.STATUS: _words(
        "status, state, статус, состояние, 状态, 备注, 考试性质, 成绩性质, 成绩标志, "
        "成绩备注, 修读方式"
    ),
    Role.MAXIMUM: _words(
        "max, maximum, out of, points possible, possible, possible points, points available, "
        "full marks, maks, makspoeng, maksimum, макс, максимум, 满分"
    ),
    Role.STUDENT_ID: _words(
        "id, student id, studentid, student number, student no, sid, sis user id, sis login id, "
        "org defined id, id number, roll, roll no, username, candidate number, kandidat, "
        "kandidatnr, kandidatnummer, studentnr, studentnummer, brukernavn, логин, номер зачетки, "
        "学号, 考号, matrikelnummer, matricule, matrícula"
    ),
    Role.EMAIL: _words("email, e mail, email address, e post, e postadresse, почта, 邮箱"),
    Role.SECTION: _words(
        "section, sections, section name, group, groups, class, gruppe, klasse, группа, класс, 班级"
    ),
    Role.NEVER: _words(
        "#, no, nr, num, number, row, index, rad, п п, no п п, 序号, date, timestamp"
    ),
    Role.OTHER: _words(
        "age, rank, attempt, attempts, institution, department, comment, comments, remarks, "
        "feedback, availability, gender, sex, phone, level, grade points, quality points, "
        "view count, submission count, alder, forsøk, kommentar, merknad, возраст, примечание, "
        "комментарий, 年级, 年龄, 性别, 排名, 名次, 学分绩点, 绩点 学分, 学分 绩点, 学时, 总学时"
    ),
}
"""Whole titles."""
LAST_WORDS = {
    Role.NEVER: _words(
        "id, uid, no, nr, number, date, time, timestamp, late, lateness, started, completed, "
        "submitted, modified, access, taken, spent, duration, dato, tid, 日期, 时间, 编号, 迟交"
    ),
    Role.STUDENT_ID: _words("username, login"),
    Role.CREDITS: _words("credits, credit, ects, attempted, studiepoeng, 学分"),
    Role.MAXIMUM: _words("possible, available, max, maximale, máxima, máximo, maximo"),
    Role.MARK: _words("grade, score, mark, marks, karakter, 成绩"),
}
FIRST_WORDS = {
    Role.NEVER: _words("id, date, started, дата, время, номер, опоздание"),
    Role.MAXIMUM: _words("max, maximum, maks, maksimum, макс, максимум, максимальный"),
}
"""What a longer title is about stands last in it, or first."""
OF_THINGS = _words("title, description, название, наименование, 名称")
"""Titles of names that are no person's."""
HOURS = _words("hours, hrs, часы")
"""They stand for credits only in a list of courses that has no other credits."""

MAXIMUM_ROWS = (TITLES[Role.MAXIMUM] - FIRST_WORDS[Role.MAXIMUM]) | _words(
    "total possible, marks available, points, pts, poeng, mulige poeng, баллы, возможные баллы, "
    "分值, barème, punkte"
)
HEADING_ROWS = _words(
    "date, due date, weight, weights, weighting, dato, frist, vekt, vekting, дата, вес, 日期, "
    "权重, 占比, coefficient, coef"
)
TEST_STUDENTS = _words(
    "test student, student test, teststudent, student zzdemo, zzdemo student, тестовый студент"
)
SUMMARY_WORDS = _words(
    "average, averages, avg, mean, median, stdev, stddev, std, deviation, variance, minimum, "
    "maximum, highest, lowest, count, total, totals, subtotal, sum, gpa, cgpa, sgpa, rate, "
    "gjennomsnitt, snitt, totalt, totalsum, standardavvik, antall, maksimum, strykprosent, итого, "
    "итог, всего, сумма, среднее, средний, средняя, медиана, максимум, минимум, количество, "
    "успеваемость, durchschnitt, mittelwert, summe, gesamt, moyenne, promedio, média"
)
SUMMARY_SIGNS = tuple(_words("平均, 均分, 合计, 总计, 小计, 总分, 最高, 最低, 人数, 率, 标准差"))
SUMMARY_FILLERS = _words(
    "overall, group, class, section, course, weighted, grand, term, semester, cumulative, score, "
    "scores, mark, marks, grade, points, credits, standard, dev, pass, fail, of, n, samlet, "
    "klasse, studiepoeng, балл, оценка, общее, по, классу, группе, générale, de, la, classe"
)
"""A label of these and summary words alone is no name."""
NAMES_OR_SUMMARIES = _words("max, min, maks, макс, мин, high, low, sd, n, range, mode, media")

PLANNED = _words("planned, planlagt, в планах, запланировано, 计划, 计划中")
