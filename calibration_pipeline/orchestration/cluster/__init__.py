"""Steps on Celery workers. These modules need the `celery` extra."""
