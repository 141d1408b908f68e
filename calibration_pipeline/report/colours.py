"""The colours of pages and plots. On `paper` and `wash`, text has a contrast of at least 4.5, and a mark of 3."""

LIGHT = {
    "paper": "#ffffff",
    "wash": "#f3f5f8",
    "ink": "#1c2430",
    "muted": "#556070",
    "rule": "#d9dee5",
    "guide": "#77808c",
    "bar": "#8494aa",
    "point": "#1f4e8c",
    "map": "#2f8f85",
    "pass": "#1d6b3f",
    "warn": "#8a5a00",
    "fail": "#b3261e",
}
DARK = {
    "paper": "#14181f",
    "wash": "#1f2631",
    "ink": "#e4e8ee",
    "muted": "#a3aebd",
    "rule": "#353f4d",
    "guide": "#8a95a5",
    "bar": "#66778f",
    "point": "#85b6f5",
    "map": "#4fc0b2",
    "pass": "#6fcf97",
    "warn": "#f0bd5c",
    "fail": "#ff8f86",
}
