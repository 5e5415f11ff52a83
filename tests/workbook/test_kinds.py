import pytest

from pawlab.workbook import kinds
from pawlab.workbook.documents import as_kind, is_sound, of_kind, shape_of

SHARE = {"pool": "codes-a", "code": "PAW1", "seed": 1}


def test_a_types_shape_has_its_required_fields_and_those_that_it_inherits():
    assert shape_of(kinds.Start) == {
        "name": str,
        "class_code": str,
        "lesson": (range(10**15), str),
        "id": str,
    }
    assert shape_of(kinds.Luck) == {"cells": [{"cell": str, "run": range(10**15)}]}
    assert shape_of(kinds.Claim)["state"] == {"offered", "theirs", "declined"}


@pytest.mark.parametrize("field", SHARE)
def test_a_document_is_damaged_if_a_required_field_is_missing_or_unsound(field):
    assert is_sound("share-a", SHARE)
    assert not is_sound("share-a", SHARE | {field: None})
    assert not is_sound("share-a", {name: it for name, it in SHARE.items() if name != field})


def test_an_unsound_optional_field_is_left_out_and_an_unknown_one_is_kept():
    stored = SHARE | {"replaced": [1], "groups": ["notes"], "about": {}, "later": 1}
    assert is_sound("share-a", stored)
    assert as_kind(kinds.Share, stored) == SHARE | {"groups": ["notes"], "later": 1}
    assert stored["replaced"] == [1]


def test_a_prediction_is_an_answer_and_practice_is_not():
    documents = dict.fromkeys(["answer-a", "prediction-a", "practice-a", "start", "new-a"], SHARE)
    assert list(of_kind(kinds.Answer, documents)) == ["answer-a", "prediction-a"]
