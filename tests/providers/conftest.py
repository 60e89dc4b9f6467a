"""Every test here runs once through each of Home Assistant's provider integrations."""

import pytest

from tests.support.providers import PROVIDERS


@pytest.fixture(params=PROVIDERS)
def provider(request):
    return request.param
