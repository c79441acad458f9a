<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>{{ site.base_url }}index.html</loc></url>
{% for other in languages %}
<url><loc>{{ site.base_url }}{{ other.code }}/index.html</loc></url>
{% for slug in written[other.code] + sets %}
<url><loc>{{ site.base_url }}{{ other.code }}/{{ slug | urlencode }}/index.html</loc></url>
{% endfor %}
{% endfor %}
</urlset>
