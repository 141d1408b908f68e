"""The one Jinja environment, for pages and plots. Every value is escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from calibration_pipeline.report import colours, markup
from calibration_pipeline.report.text import printable


def _shown(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


_ENVIRONMENT = Environment(
    loader=PackageLoader("calibration_pipeline.report"),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_shown,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.globals.update(
    LIGHT=colours.LIGHT, DARK=colours.DARK, LONG_CELL=markup.LONG_CELL, TABLE_WIDTHS=markup.TABLE_WIDTHS
)
_ENVIRONMENT.filters.update(
    prose=markup.prose, layout=markup.layout, check_table=markup.check_table, runbook_sections=markup.runbook_sections
)


def render(template: str, **context: object) -> Markup:
    """The result may be placed in another template as it is."""
    return Markup(_ENVIRONMENT.get_template(template).render(context))
