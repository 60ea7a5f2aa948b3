"""The names that Windows keeps for devices, in any folder and with any ending."""

import re

_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)


def clear_of_devices(name: str) -> str:
    return f"_{name}" if _DEVICE.match(name) else name
