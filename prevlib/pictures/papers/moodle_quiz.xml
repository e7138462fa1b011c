<?xml version="1.0" encoding="utf-8"?>
{# Moodle reads HTML from the text of an element, so it is escaped once more here. #}
{% macro html(tag, markup) %}<{{ tag }} format="html"><text>{{ markup|forceescape }}</text></{{ tag }}>{% endmacro %}
<quiz>
{% for category, entries in categories.items() %}
  <question type="category">
    <category><text>{{ category }}</text></category>
  </question>
  {% for entry in entries %}
  <question type="{{ entry.type }}">
    <name><text>{{ entry.name }}</text></name>
    {{ html("questiontext", entry.text) }}
    {% if entry.type == "essay" %}
    {{ html("graderinfo", entry.solution) }}
    <defaultgrade>{{ entry.points }}</defaultgrade>
    {% else %}
    {{ html("generalfeedback", entry.solution) }}
    {% endif %}
  </question>
  {% endfor %}
{% endfor %}
</quiz>
