"""Which dates have columns and which map is served, on both engines and for both targets."""

import pytest

import calibration_pipeline as cp
from calibration_pipeline.errors import InputError
from calibration_pipeline_tests.support.publishing import Source, add_calls, column, day


def test_the_newest_dates_have_columns_and_the_source_is_as_it_was(either, target):
    source = Source(either, target=target, keep=2)
    before = source.contents()
    assert source.publish(1, 2, 3, 4).dates == [day(3), day(4)]
    assert source.dated() == {3: {31}, 4: {41}}
    assert source.current() == {41}
    assert source.contents() == before
    assert source.publish().rows_written == 0


def test_an_older_fit_never_displaces_a_newer(either, target):
    source = Source(either, target=target, keep=2)
    source.publish(5, 6, 2)
    source.publish(5, revision=2)
    assert source.dated() == {5: {52}, 6: {61}}
    assert source.current() == {61}


def test_a_withheld_group_is_null_in_its_column_and_keeps_its_last_good_map(either, target):
    source = Source(either, target=target)
    source.publish(1)
    source.publish(2, published=["single"])
    source.publish(3, published=[])
    assert source.dated() == {1: {11}, 2: {21, None}}
    assert source.current() == {11, 21}
    source.publish(2, revision=2, published=["two_way"])
    assert source.dated()[2] == source.current() == {21, 22}


def test_new_and_edited_rows_are_served_at_once_and_catch_up_in_every_kept_column(either):
    source = Source(either)
    source.publish(1, 2)
    add_calls(either, 61, 65)
    either.run("UPDATE calls SET confidence = 10 WHERE id = 1")
    assert source.current() == {21}
    assert source.publish().rows_written == 6
    assert source.dated() == {1: {11}, 2: {21}}


def test_a_row_that_becomes_invalid_loses_its_value(either, target):
    source = Source(either, target=target)
    source.publish(1)
    for id_, change in enumerate(["confidence = 11", "confidence = NULL", "pick = 'over 2.5'"], 1):
        either.run(f"UPDATE calls SET {change} WHERE id = {id_}")
    source.publish()
    assert either.run(f"SELECT id FROM {source.holder} WHERE {column(1)} IS NULL ORDER BY id") == [(1,), (2,), (3,)]
    current = f"SELECT confidence_calibrated, fit_date FROM {source.own}calls_current WHERE id <= 3"
    assert either.run(current) == [(None, None)] * 3


def test_pin_brings_a_date_back_until_it_is_unpinned(either, target, calibrate):
    source = Source(either, target=target, keep=1)
    source.publish(1, 2)
    assert f"{column(1)} is on" in calibrate("pin", day(1), **source.sections).out
    source.publish(3)
    assert source.dated() == {1: {11}, 3: {31}}
    listed = calibrate("history", "--json").json
    assert listed["pinned"] == [str(day(1))]
    assert [fit["column"] for fit in listed["fits"]] == [column(1), None, column(3)]
    assert "it has no column" in calibrate("unpin", day(1)).out
    assert source.dated() == {3: {31}}


def test_rollback_holds_across_new_fits_until_released(either, calibrate):
    source = Source(either)
    source.publish(1, 2)
    assert calibrate("rollback", day(1), **source.sections).code == 0
    assert source.current() == {11}
    source.publish(3)
    source.publish(1, revision=2)
    assert source.current() == {11}
    assert source.dated() == {1: {12}, 2: {21}, 3: {31}}
    assert calibrate("history", "--json").json["held_at"] == str(day(1))
    assert cp.load_map("single").predict([1]) == pytest.approx(0.150011, abs=1e-12)
    assert cp.load_map("single", fit_date=day(3)).predict([1]) == pytest.approx(0.150031, abs=1e-12)
    calibrate("rollback", "--release")
    assert source.current() == {31}


def test_rollback_reaches_an_earlier_revision(either, calibrate):
    source = Source(either)
    source.publish(1)
    source.publish(1, revision=2)
    calibrate("rollback", day(1), "--revision", 1, **source.sections)
    assert source.current() == {11}
    fits = calibrate("history", "--json").json["fits"]
    flags = [(fit["revision"], fit["groups"][0]["serving"], fit["groups"][0]["current"]) for fit in fits]
    assert flags == [(1, False, True), (2, True, False)]


def test_a_version_that_was_never_published_is_refused(sqlite, calibrate):
    source = Source(sqlite)
    assert "nothing has been run" in calibrate("pin", day(1), **source.sections).err
    source.publish(1)
    source.publish(2, published=[])
    for arguments, message in [
        (("pin", day(2)), "no map was published"),
        (("unpin", day(1)), "is not pinned"),
        (("rollback", day(2)), "no map was published"),
        (("rollback", day(1), "--revision", 2), "no published revision 2"),
        (("rollback", day(1), "--release"), "either a date"),
    ]:
        result = calibrate(*arguments)
        assert (result.code, message in result.err) == (2, True), result
    assert source.current() == {11}
    with pytest.raises(InputError, match="published groups are"):
        cp.load_map()


def test_stored_maps_are_not_served_on_another_scale(sqlite):
    Source(sqlite).publish(1)
    with pytest.raises(InputError, match="on the scale 1-10, but the settings say percent"):
        Source(sqlite, {"scale": "percent"}).publish()


@pytest.mark.parametrize(
    ("zone", "midnight"), [("UTC", "2020-01-05 00:00"), ("America/Los_Angeles", "2020-01-05 08:00")]
)
def test_as_of_uses_no_map_from_after_the_day_of_the_call(either, zone, midnight):
    source = Source(either, window={"timezone": zone}, keep=1)
    source.publish(2, 5, 9)
    second_before = "2020-01-04 23:59:59" if zone == "UTC" else "2020-01-05 07:59:59"
    made = {"2020-01-01 12:00:00": None, second_before: 21, f"{midnight}:00": 51, "2030-01-01 00:00:00": 91}
    for moment, expected in made.items():
        either.run(f"UPDATE calls SET created_at = '{moment}+00:00'")
        assert source.stamps("confidence_calibrated_as_of", f"{source.own}calls_current") == {expected}, moment


@pytest.mark.parametrize("kind", ["date", "timestamp"])
def test_as_of_reads_a_time_without_a_zone_as_local(pg, kind):
    pg.run(f"ALTER TABLE calls ALTER created_at DROP DEFAULT, ALTER created_at TYPE {kind}")
    source = Source(pg, window={"timezone": "America/Los_Angeles"})
    source.publish(2, 5)
    for moment, expected in {"2020-01-04 23:59": 21, "2020-01-05 00:00": 51}.items():
        pg.run(f"UPDATE calls SET created_at = '{moment}'")
        assert source.stamps("confidence_calibrated_as_of", "calibration.calls_current") == {expected}
