"""PgBouncer in transaction mode, on loopback, in front of one test database."""

import shutil
import socket
import subprocess
from contextlib import contextmanager
from copy import copy

from calibration_pipeline_tests.support import programs
from calibration_pipeline_tests.support.postgres import PASSWORD, free_port, private_folder, unprivileged
from calibration_pipeline_tests.support.publishing import wait_until


@contextmanager
def behind_pgbouncer(db):
    """The same database, with a `url` that leads through the pool."""
    folder, port = private_folder(), free_port()
    (folder / "users").write_text(f'"{db.user}" "{PASSWORD}"\n')
    # Discarding after every transaction makes any reliance on a session fail at once, not by chance.
    (folder / "pgbouncer.ini").write_text(f"""
[databases]
{db.name} = host=127.0.0.1 port={db.server.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 2
server_reset_query_always = 1
""")
    for file in folder.iterdir():
        file.chmod(0o644)

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    pooled = copy(db)
    pooled.url = db.url.replace(f":{db.server.port}/", f":{port}/")
    command = [programs.require("pgbouncer"), "-q", "pgbouncer.ini"]
    with subprocess.Popen(command, cwd=folder, **unprivileged()) as process:
        try:
            wait_until(listening)
            yield pooled
        finally:
            process.kill()
            shutil.rmtree(folder)
