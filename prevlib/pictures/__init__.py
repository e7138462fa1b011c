"""Values in, HTML or SVG out. Pictures with axes are matplotlib; the rest are templates."""
