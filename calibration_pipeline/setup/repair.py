"""`calibrate repair`: after the table was altered, or this package upgraded."""

from calibration_pipeline.setup.view_health import made_views
from calibration_pipeline.tiers.routed_view import ROUTED, sync_routed_view
from calibration_pipeline.tiers.routing import publish_routes
from calibration_pipeline.warehouse.history.migrate import migrate
from calibration_pipeline.warehouse.history.store import Store
from calibration_pipeline.warehouse.publish.sync import require_publishable, sync
from calibration_pipeline.warehouse.publish.views import CURRENT


def repair(store: Store) -> str:
    """Migrate the history, and make the views and columns match it, the settings and the source. Fits nothing."""
    made = made_views(store)
    daily = store.settings.fits_daily and (CURRENT in made or not made)
    if daily:
        require_publishable(store.db, store.settings, store)
    migrate(store.db, store.settings.publish)
    said = []
    if ROUTED in made:
        publish_routes(store)
        sync_routed_view(store)
        said.append(f"{store.shown(ROUTED)} is up to date.")
    if daily:
        synced = sync(store)
        said += [f"{synced.current_view} and the columns on {synced.relation} are up to date.", *synced.notes]
    return " ".join(said) or "The history is up to date."
