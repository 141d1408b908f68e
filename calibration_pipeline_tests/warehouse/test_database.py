import json

import pytest
import sqlalchemy as sa

from calibration_pipeline.warehouse.database import Database

REPORT = {'modèle 😀 " \\': [0.1 + 0.2, 1e-320, 1.0, 2**63, None, True]}


@pytest.mark.parametrize("encoding", ["UTF8", "LATIN1", None])
def test_stored_json_is_what_the_json_module_writes_and_reads(server, encoding):
    url = server.database(f"template0 ENCODING {encoding}").url if encoding else "sqlite://"
    table = sa.Table("reports", sa.MetaData(), sa.Column("report", sa.JSON))
    with Database(url) as db, db.transaction() as connection:
        table.create(connection)
        connection.execute(table.insert(), {"report": REPORT})
        connection.exec_driver_sql(f"INSERT INTO reports VALUES ('{json.dumps(REPORT)}')")
        as_text = connection.scalars(sa.select(sa.cast(table.c.report, sa.Text))).all()
        read = connection.scalars(sa.select(table)).all()
    assert [*map(repr, read)] == [repr(json.loads(text)) for text in as_text] == [repr(REPORT)] * 2
