import pytest

from tests.following import ROUTES
from tests.site.visiting import needs_site

pytestmark = needs_site


@pytest.mark.parametrize("follow", ROUTES)
def test_a_route_can_be_followed_from_an_empty_record(visit, follow):
    follow(visit)
