"""Our own packs pass the checks of `tgmafia packs check`, and speak every language."""

import pytest

from tgmafia.packs import pack_names, require_pack
from tgmafia.testing.checks import CHECKS, faults_of
from tgmafia.testing.wording import untranslated

every_pack = pytest.mark.parametrize("name", pack_names())


@every_pack
def test_the_pack_passes_every_check(name):
    pack = require_pack(name)
    assert {title: faults for title, check in CHECKS.items() if (faults := faults_of(pack, check))} == {}


@every_pack
def test_the_pack_has_texts_in_every_language(name):
    assert untranslated(require_pack(name)) == []
