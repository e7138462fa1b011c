<?xml version="1.0" encoding="utf-8"?>
<quiz identifier="{{ ident }}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title>{{ title }}</title>
  <description>Type each figure as a plain number, with no % or currency sign. For a minus sign, type a hyphen (-).</description>
  <quiz_type>assignment</quiz_type>
</quiz>
