from tests.ui.scenes.scene import Scene, enlarged

YEARS = "abcabcabbbccddaaaabbcceeabbbcccfaaaabbbc"

SCENES = {
    "sheets": Scene(keys="3"),
    "sheet-name": Scene(keys="3 l"),
    "letters": Scene(keys="3 1 " + " ".join(YEARS)),
    "scores": Scene(keys="3 2 ctrl+r"),
}
SCENES |= enlarged(SCENES, "letters", "scores")
