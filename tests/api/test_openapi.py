from jsonschema import Draft202012Validator
from openapi_spec_validator import validate


def test_the_document_is_valid_openapi(client):
    document = client.get("/api/v1/openapi.json").json()
    validate(document)
    assert {"/standings", "/why", "/explain", "/convert", "/tiebreaks"} <= document["paths"].keys()


def test_the_catalogue(client):
    components = client.get("/api/v1/openapi.json").json()["components"]
    answer = client.get("/api/v1/tiebreaks").json()
    schema = {"$ref": "#/components/schemas/Catalogue", "components": components}
    Draft202012Validator(schema).validate(answer)
    entries = {each["code"]: each for each in answer["tiebreaks"]}
    assert (entries["BH"]["article"], entries["BH"]["takes_score"]) == ("8.1", True)
    assert (entries["BC"]["scope"], entries["BC"]["lower_is_better"]) == ("teams", True)
    assert "GE" in entries["REP"]["aliases"]
    assert "olympiad" in answer["lists"]
