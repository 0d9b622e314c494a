import dataclasses

import pytest

from foxnet.tnc.settings import KissSettings

READ = {field.name: field.metadata["read"] for field in dataclasses.fields(KissSettings)}


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        ("device", "/dev/ttyUSB0", "/dev/ttyUSB0"),
        ("device", "/dev/serial/by-path/usb-0:1", "/dev/serial/by-path/usb-0:1"),
        ("device", " COM3", "COM3"),
        ("device", "localhost:8001", "socket://localhost:8001"),
        ("device", "socket://[::1]:8001/", "socket://[::1]:8001"),
        ("alias", "foxnet-0", "FOXNET"),
        ("beacon_via", "wide1-1, n0dig", ("WIDE1-1", "N0DIG")),
        ("enter", ["TN 2,0", "hex:c0ffc0"], ("TN 2,0", "hex:c0ffc0")),
        ("beacon_s", "0", 0),
    ],
)
def test_what_people_write(name, given, value):
    assert READ[name](given) == value


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("device", ""),
        ("device", "socket://localhost"),
        ("device", "http://localhost:8001"),
        ("alias", "FOXHUNT"),
        ("alias", "FOX-16"),
        ("beacon_via", ["D1"] * 9),
        ("beacon_s", 5),
        ("enter", ["hex:c"]),
        ("enter", ["K\u00dcSS"]),
        ("window", 8),
    ],
)
def test_what_is_refused(name, given):
    with pytest.raises(ValueError, match=r"^expected"):
        READ[name](given)
