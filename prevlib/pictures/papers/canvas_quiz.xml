<?xml version="1.0" encoding="utf-8"?>
{% macro field(label, entry) %}<qtimetadatafield><fieldlabel>{{ label }}</fieldlabel><fieldentry>{{ entry }}</fieldentry></qtimetadatafield>{% endmacro %}
{% macro compare(tag, value) %}<{{ tag }} respident="response1">{{ value }}</{{ tag }}>{% endmacro %}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
  <assessment ident="{{ ident }}" title="{{ title }}">
    <section ident="root_section">
{% for name, points, variants in sections %}
      <section ident="{{ ident }}_{{ name }}" title="{{ name }}">
        <selection_ordering>
          <selection>
            <selection_number>1</selection_number>
            <selection_extension><points_per_item>{{ points }}</points_per_item></selection_extension>
          </selection>
        </selection_ordering>
  {% for variant in variants %}
    {% set id, part = ident ~ "_" ~ name ~ "_" ~ loop.index0, variant.part %}
        <item ident="{{ id }}" title="{{ variant.title }}">
          <itemmetadata>
            <qtimetadata>
              {{ field("question_type", variant.type ~ "_question") }}
              {{ field("points_possible", points) }}
            </qtimetadata>
          </itemmetadata>
          <presentation>
            <material><mattext texttype="text/html">{{ variant.text|forceescape }}</mattext></material>
    {% if part.options %}
            <response_lid ident="response1" rcardinality="Single">
              <render_choice>
      {% for option in part.options %}
                <response_label ident="{{ id }}_{{ loop.index0 }}"><material><mattext texttype="text/plain">{{ option }}</mattext></material></response_label>
      {% endfor %}
              </render_choice>
            </response_lid>
    {% else %}
            <response_str ident="response1" rcardinality="Single">
              <render_fib{% if variant.accepted %} fibtype="Decimal"{% endif %}><response_label ident="answer1"/></render_fib>
            </response_str>
    {% endif %}
          </presentation>
          <resprocessing>
            <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
    {% for key, lowest, highest in variant.accepted %}
            <respcondition continue="No">
              <conditionvar>
                <or>
                  {{ compare("varequal", key) }}
                  <and>{{ compare("vargte", lowest) }}{{ compare("varlte", highest) }}</and>
                </or>
              </conditionvar>
              <setvar action="Set" varname="SCORE">100</setvar>
            </respcondition>
    {% else %}
            <respcondition continue="No">
      {% if part.key %}
              <conditionvar>{{ compare("varequal", id ~ "_" ~ part.options.index(part.key) if part.options else part.key) }}</conditionvar>
              <setvar action="Set" varname="SCORE">100</setvar>
      {% else %}
              <conditionvar><other/></conditionvar>
      {% endif %}
            </respcondition>
    {% endfor %}
          </resprocessing>
        </item>
  {% endfor %}
      </section>
{% endfor %}
    </section>
  </assessment>
</questestinterop>
