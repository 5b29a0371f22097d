from cardtable.locales.grades_files import SENTENCES

__all__ = ["SENTENCES"]
