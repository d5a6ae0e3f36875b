from django.urls import path, re_path

from academy.lab.views import bench, downloads

app_name = "lab"
urlpatterns = [
    path("", bench.index, name="index"),
    path("<slug:name>/", bench.page, name="page"),
    path("<slug:name>/run/", bench.run, name="run"),
    path("<slug:name>/progress/", bench.progress, name="progress"),
    path("<slug:name>/cancel/", bench.cancel, name="cancel"),
    path("<slug:name>/code/", bench.code, name="code"),
    path("<slug:name>/notebook.ipynb", downloads.notebook, name="notebook"),
    path("<slug:name>/results.csv", downloads.results, name="results"),
    re_path(r"^(?P<name>[\w-]+)/(?P<figure>[\w-]+)\.(?P<format>svg|csv)$", downloads.figure),
]
