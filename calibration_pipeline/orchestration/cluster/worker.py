"""What a worker loads: `celery --app calibration_pipeline.orchestration.cluster.worker worker`."""

from dagster_celery.make_app import make_app
from dagster_celery.tasks import create_task

from calibration_pipeline.orchestration.cluster.broker import app_arguments

app = make_app(app_arguments())
create_task(app)
