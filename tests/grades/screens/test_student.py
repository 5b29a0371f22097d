"""From a pasted table, through the preview, to the school's average."""

from tests.grades.screens.scenes import from_file

US = """Term,Course,Title,Credit Hours,Grade
Fall 2023,MATH 151,Calculus,4,C
Fall 2023,CS 290,Topics: Robots,3,B+
Fall 2023,HIST 105,History,3,TR
Spring 2024,MATH 151,Calculus,4,D
Spring 2024,CS 290,Topics: Music,3,A"""
PLAIN = "Course,Credits,Grade\nArt,10,A\nLaw,5,D"
CHINESE = """学期,课程名称,学分,成绩,绩点
2024-1,数学,5,68,1.5
2024-2,英语,3,93,4.3
2024-2,物理,2,,4.0"""


async def keys(player, text):
    await player.burst_keys([part for key in text.split() for part in (key, "wait")])


async def test_a_transcript_opens_with_one_enter_and_its_retakes_follow_the_school(play):
    async with play(from_file(US.encode())) as player:
        assert "Scale US its words and marks point to it" in player.words
        await keys(player, "enter")
        for figure in ("US 2.99 B", "Credits earned 13", "Credits counted 10", "4.00 ▲ 2.99"):
            assert figure in player.words
        await keys(player, "ctrl+t 3 . 5 enter 2 0 enter")
        assert "Target 3.5 takes an average of 3.76" in player.words
        await keys(player, "ctrl+t enter ctrl+l enter")  # Both questions start with their answers.
        assert "Target 3.5 takes an average of 3.76" in player.words
        await keys(player, "ctrl+a 2")
        assert "US 2.59" in player.words
        await keys(player, "ctrl+o")
        assert "Calculus Fall 2023 C another attempt counts" in player.words
        await keys(player, "escape ctrl+x")
        assert "US 2.42" in player.words


async def test_a_scale_is_asked_for_once_and_then_remembered(play):
    async with play() as player:
        await keys(player, "3 c enter")
        await player.paste("MA1\tArt\t\t10\tA")
        assert "Which scale does" in player.words
        assert "5.00" not in player.words
        await keys(player, "ctrl+t escape")
        await player.paste(PLAIN)
        assert "Nothing says which scale" in player.words
        await keys(player, "enter 2 enter")
        assert "Norway 4.00 B" in player.words
        await player.paste(PLAIN)
        assert "Scale Norway you picked it last" in player.words


async def test_the_schools_own_points_lead_until_a_scale_is_picked(play):
    async with play(from_file(CHINESE.encode())) as player:
        await keys(player, "enter ctrl+t 3 . 5 enter 1 0 enter")
        assert "Grade points 2.84" in player.words
        assert "takes an average of 4.16" in player.words
        await keys(player, "ctrl+s 6")
        assert "China 2.13" in player.words


async def test_a_question_is_answered_and_a_row_overruled_by_clicks_alone(play):
    async with play(from_file(b"Name,Quiz\nBest,20\nAnn,19\nBob,11\nCy,4\n,7")) as player:
        assert "Row 6, “7”, may not be a student" in player.words
        for label in (" Answer ", "1  left out", "Best", "the maximums"):
            await player.click(label)
            await player.settle()
        assert "Out of 20 a row of maximums says so" in player.words
        assert "Counted 3 Left out 2" in player.words
        await player.click(" Undo ")
        await player.settle()
        assert "Counted 4 Left out 1" in player.words


async def test_a_scale_of_bands_is_made_for_marks_that_are_on_none(play):
    async with play(from_file(b"Course,Credits,Grade\nArt,10,28\nLaw,5,19")) as player:
        await keys(player, "down down down down down down down space 2 enter ctrl+s 8")
        await keys(player, "ctrl+s e 3 0 enter 2 7 enter ctrl+w I enter enter")
        assert "I 25.00 bien" in player.words


async def test_long_names_get_the_whole_width_and_the_average_stays_in_sight(play):
    long = US.replace("Calculus", "Calculus for Scientists and Engineers Part One")
    async with play(from_file(long.encode())) as player:
        await keys(player, "enter")
        assert "CS 290 Topics: Robots Fall 2023 3 B+" in player.words
        assert "Engineers Part One · Fall 2023" in player.words
        assert "Credits earned 13 · Credits counted 10" in player.words
