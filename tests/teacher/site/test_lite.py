from pawlab.teacher.site.lite import in_ascii


def test_a_script_is_written_in_ascii_with_escapes_for_other_letters():
    script = 'say("café\\n🐕", /[à-ÿ]/)\n'
    wanted = b'say("caf\\u00e9\\n\\ud83d\\udc15", /[\\u00e0-\\u00ff]/)\n'
    assert in_ascii(script.encode()) == wanted
