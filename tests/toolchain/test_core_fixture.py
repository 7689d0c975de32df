def test_calls_a_function_of_core_with_json(core):
    value = {"b": [1, None], "__proto__": "é"}
    assert core("json_value").canonical(value) == '{"__proto__":"é","b":[1,null]}'
