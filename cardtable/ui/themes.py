"""The colours that `screens.tcss` refers to. Each keeps its look at 256 colours."""

from textual.theme import Theme

FELT = Theme(
    name="felt",
    primary="#ffd75f",
    background="#0a5c2c",
    foreground="#f5f8f2",
    variables={
        "rail": "#05260f",
        "board": "#073d1b",
        "quiet": "#b8d8b8",
        "faint": "#3c8a50",
        "accent-ink": "#ffd75f",
        "on-accent": "#1c1c1c",
        "good": "#afffaf",
        "bad": "#ffc8b8",
        "control": "#0c7a48",
        "control-hover": "#0a8450",
        "on-control": "#ffffff",
        "card": "#fbfaf5",
        "card-edge": "#9e9e9e",
        "card-back": "#8a1520",
        "card-pattern": "#e0b0a8",
        "loss": "#8a1520",
    },
)
