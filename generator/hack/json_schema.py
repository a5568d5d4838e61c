"""The JSON Schema of a hack, with which editors complete and check one. It is made from the models that read one."""

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from generator.bundled import game_names
from generator.hack.content import Background, Place, Plot
from generator.hack.emblems import Emblem
from generator.hack.furniture import Furniture
from generator.hack.picks import Option
from generator.hack.portraits import Portraits
from generator.hack.schema import READABLE_FORMATS, Settings
from generator.hack.sites import Objective, Site, System
from generator.hack.stowing import TAKES
from generator.hack.wear import Signs
from generator.press.theme import Look
from generator.tables.rows import MAX_WEIGHT
from generator.yaml.kinds import TEXT_SCHEMA
from generator.yaml.models import Model

# A section may have a file of its own, which names its definition: `hack.schema.json#/$defs/plots`.
_SECTIONS: dict[str, type[Model]] = {
    "kits": Option,
    "backgrounds": Background,
    "places": Place,
    "plots": Plot,
    "objectives": Objective,
    "systems": System,
    "sites": Site,
    "emblems": Emblem,
    "furniture": Furniture,
    "wear": Signs,
}
_HELP = {
    "name": "The game's name, as it is printed.",
    "extends": "The game that this one changes: a shipped one, or a folder.",
    "blurb": "The words on a zine's back cover. With none, it has the setting.",
    "copyright": "Your own copyright line, printed as typed.",
    "licence": "What others may do with your work, such as CC BY 4.0 or ORC. With none, you grant nothing.",
    "terms": "Old term: new term, or [singular, plural].",
    "skills": "Each Skill, and a few words for what it covers. These replace the parent's.",
    "spread": "The dice that a new character gives out. The other Skills get base_die.",
    "approaches": "The Skill that each approach in an adventure rolls.",
    "dice": "Dice besides Skills: ones that step down, ones that are spent once, and lasting ones.",
    "tracks": "Rows of boxes. One box is a thing to use once. They may be in tiers, or shared by the table.",
    "counters": "Numbers that go up and down.",
    "slots": "What characters carry.",
    "fields": "Lines of story, each rolled on a table.",
    "kits": "Playbooks. Each character has one.",
    "picks": "Other choices, whose options work as Kits do.",
    "mechanics": "The numbers that the rules, odds and playtest share.",
    "without": "Terms, parts or rules of the parent's to leave out.",
    "tables": "Rolling tables. One with a parent's name replaces it, unless it says add or remove.",
}


def _list_of(items: JsonSchemaValue) -> JsonSchemaValue:
    return {"type": "array", "items": items}


def _by_name(values: JsonSchemaValue) -> JsonSchemaValue:
    return {"type": "object", "additionalProperties": values}


def _any_of(*choices: JsonSchemaValue) -> JsonSchemaValue:
    return {"anyOf": list(choices)}


def _defined_as(name: str) -> JsonSchemaValue:
    return {"$ref": f"#/$defs/{name}"}


_WORDS = _any_of(TEXT_SCHEMA, _list_of(TEXT_SCHEMA))


def _table_schema() -> JsonSchemaValue:
    """Tables are read by `tables/parse.py`, and have no model to go by."""
    weight = {"type": "integer", "minimum": 1, "maximum": MAX_WEIGHT}
    row_keys = {"text": TEXT_SCHEMA, "weight": weight, "tags": _WORDS, "id": TEXT_SCHEMA, TAKES: TEXT_SCHEMA}
    row = _any_of(TEXT_SCHEMA, _list_of(TEXT_SCHEMA), {"type": "object", "properties": row_keys})
    rows_by_roll = {**_by_name(row), "propertyNames": {"pattern": r"^-?\d"}}
    rows = _any_of(_list_of(row), rows_by_roll, {"type": "string"})
    keys = {
        "rows": rows,
        "die": TEXT_SCHEMA,
        "title": TEXT_SCHEMA,
        "columns": _WORDS,
        "screen": {"type": "boolean"},
        "gaps": TEXT_SCHEMA,
        "modified": {"type": "boolean"},
        "add": rows,
        "remove": _WORDS,
        "replace": _defined_as("table"),
    }
    one_row_a_line = {"type": "string", "pattern": r"\n"}
    long_form = {"type": "object", "properties": keys, "additionalProperties": False}
    return _any_of(_list_of(row), rows_by_roll, one_row_a_line, long_form)


def _must_be_complete(model: type[Model]) -> bool:
    """Plots, places, sites and Kits replace the parent's whole. Settings merge, so each of their keys is optional."""
    return model.__module__ in (Plot.__module__, Site.__module__, Option.__module__)


class _SchemaWriter(GenerateJsonSchema):
    """Describes each model as people may write it."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        # A setting that is left out takes its parent's value, and not the model's default.
        return self.generate_inner(schema["schema"])

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model = schema["cls"]
        assert issubclass(model, Model)
        long_form = super().model_schema(schema)
        if not _must_be_complete(model):
            long_form.pop("required", None)
        short_form = long_form["properties"][model.shorthand] if model.shorthand else {"type": "null"}
        return _any_of(long_form, short_form)


def _keys_of(definition: JsonSchemaValue) -> JsonSchemaValue:
    long_form, _ = definition["anyOf"]
    keys: JsonSchemaValue = long_form["properties"]
    return keys


def _definitions() -> dict[str, JsonSchemaValue]:
    models: list[type[Model]] = [Settings, Look, Portraits, *_SECTIONS.values()]
    _, generated = models_json_schema([(model, "validation") for model in models], schema_generator=_SchemaWriter)
    definitions: dict[str, JsonSchemaValue] = generated["$defs"]
    definitions["table"] = _table_schema()
    definitions["tables"] = _by_name(_defined_as("table"))
    for model in (Option, Background):
        _keys_of(definitions[model.__name__])["tables"] = _defined_as("tables")
    for name, entry_model in _SECTIONS.items():
        definitions[name] = _by_name(_defined_as(entry_model.__name__))
    return definitions


def json_schema() -> JsonSchemaValue:
    """For `hack.yaml`: the keys of `Settings`, and those that are read apart from it."""
    definitions = _definitions()
    settings = _keys_of(definitions.pop(Settings.__name__))
    keys = {
        "format": {"enum": list(READABLE_FORMATS)},
        "extends": _any_of({"enum": game_names()}, {"type": "string"}),
        **settings,
        "license": settings["licence"],
        "terms": _by_name(_WORDS),
        "skills": _any_of(_by_name(_WORDS), _list_of(_any_of(TEXT_SCHEMA, _by_name(_WORDS))), TEXT_SCHEMA),
        "look": _defined_as(Look.__name__),
        "portraits": _defined_as(Portraits.__name__),
        **{name: _defined_as(name) for name in (*_SECTIONS, "tables")},
    }
    for key, description in _HELP.items():
        keys[key] = {**keys[key], "description": description}
    return {
        "$schema": _SchemaWriter.schema_dialect,
        "title": "A Breathless Press hack",
        "type": "object",
        "properties": keys,
        "additionalProperties": False,
        "$defs": definitions,
    }
