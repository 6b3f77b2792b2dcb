"""Every bundled list, and each again under any variant that covers it."""

import pytest
from battalia.files.lists.library import bundled_armies, bundled_army, under_variants, variants


def lists_of(system=None):
    found = []
    for listing in bundled_armies():
        if system in (None, listing.system):
            found.append(pytest.param(bundled_army(listing.id), id=listing.id))
            amended = under_variants(lambda variant, name=listing.id: bundled_army(name, variant), variants().by_id)
            found += [pytest.param(army, id=f"{listing.id}-{variant}") for variant, army in amended.items()]
    return found
