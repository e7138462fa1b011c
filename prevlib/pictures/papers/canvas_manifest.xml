<?xml version="1.0" encoding="utf-8"?>
<manifest identifier="{{ ident }}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
  <metadata>
    <schema>IMS Content</schema>
    <schemaversion>1.1.3</schemaversion>
  </metadata>
  <organizations/>
  <resources>
    <resource identifier="{{ ident }}" type="imsqti_xmlv1p2">
      <file href="{{ paths.quiz }}"/>
      <dependency identifierref="{{ ident }}_about"/>
    </resource>
    <resource identifier="{{ ident }}_about" type="associatedcontent/imscc_xmlv1p1/learning-application-resource" href="{{ paths.settings }}">
      <file href="{{ paths.settings }}"/>
    </resource>
  </resources>
</manifest>
