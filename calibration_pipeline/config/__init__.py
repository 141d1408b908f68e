"""The settings: their sections, their defaults and where they are read from."""

from calibration_pipeline.config.environment import (
    CONFIG_VARIABLE,
    UI_VARIABLE,
    URL_VARIABLE,
    WEBHOOK_VARIABLE,
    database_url,
    describe_settings,
    load_settings,
    settings_path,
)
from calibration_pipeline.config.sections import (
    MOST_DAYS,
    Acceptance,
    CheckName,
    Checks,
    File,
    Publish,
    Schedule,
    Source,
    Target,
    Tiers,
    Window,
)
from calibration_pipeline.config.settings import Settings, parse_settings

__all__ = [
    "CONFIG_VARIABLE",
    "MOST_DAYS",
    "UI_VARIABLE",
    "URL_VARIABLE",
    "WEBHOOK_VARIABLE",
    "Acceptance",
    "CheckName",
    "Checks",
    "File",
    "Publish",
    "Schedule",
    "Settings",
    "Source",
    "Target",
    "Tiers",
    "Window",
    "database_url",
    "describe_settings",
    "load_settings",
    "parse_settings",
    "settings_path",
]
