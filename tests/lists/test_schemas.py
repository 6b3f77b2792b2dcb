import json

import pytest
import yaml
from battalia.files.lists.library import bundled_army
from battalia.files.lists.regiments import bundled_regiment, regiments_of
from jsonschema import Draft202012Validator
from referencing import Registry, Resource
from support import OXFORD, ROOT

SCHEMAS = sorted((ROOT / "schemas").rglob("*.schema.json"))


def parts(schema):
    if isinstance(schema, dict):
        yield schema
        for key, value in schema.items():
            if key not in ("if", "then", "allOf"):
                for child in value.values() if key in ("properties", "$defs") else [value]:
                    yield from parts(child)


@pytest.mark.parametrize("path", SCHEMAS, ids=lambda path: path.name)
def test_each_schema_is_sound_strict_and_described(path):
    schema = json.loads(path.read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    for part in parts(schema):
        if "properties" in part:
            assert part["additionalProperties"] is False
            assert [key for key, field in part["properties"].items() if not field.get("description")] == []


@pytest.mark.parametrize(
    ("kind", "path"), [("force", OXFORD), ("army", ROOT / "lists/pike-and-shotte/armies/ecw-montrose.yaml")]
)
def test_the_published_files_work_in_a_plain_validator(kind, path):
    registry = Registry().with_resources(
        (each.relative_to(ROOT / "schemas").as_posix(), Resource.from_contents(json.loads(each.read_bytes())))
        for each in SCHEMAS
    )
    validator = Draft202012Validator({"$ref": f"{kind}.schema.json"}, registry=registry)
    data = yaml.safe_load(path.read_bytes())
    assert validator.is_valid(data)
    assert not validator.is_valid({**data, "surprise": 1})


def test_each_bundled_regiment_is_found_alone_as_it_is_among_the_rest():
    regiments = list(regiments_of(bundled_army("polish")))
    assert [bundled_regiment(each.id) for each in regiments] == regiments
    assert sum(not each.generic for each in regiments) >= 40
