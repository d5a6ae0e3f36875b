from django.urls import include, path

from academy.coding.mending import Mending
from academy.study.views import blocks, finding, pages, reading
from academy.submissions.review import Review

block_patterns = [
    path("answer/", blocks.answer),
    path("result/", blocks.result),
    path("hint/", blocks.hint),
    path("draft/", blocks.draft),
    path("state/", blocks.state),
]

urlpatterns = [
    path("lessons/", pages.contents, name="contents"),
    path("lessons/<slug:slug>/", reading.lesson, name="lesson"),
    path("lessons/<slug:slug>/place/", blocks.place),
    path("lessons/<slug:slug>/precomputed/<slug:digest>.json", blocks.precomputed),
    path("lessons/<slug:slug>/<slug:block_id>/rest/", reading.rest),
    path("lessons/<slug:slug>/<slug:block_id>/", include(block_patterns)),
    path("paths/<slug:slug>/", pages.path, name="path"),
    path("built/", pages.built, name="built"),
    path("search/", finding.search, name="search"),
    path("glossary/", finding.glossary, name="glossary"),
    path("review/", pages.reviews, name="reviews"),
    path("review/<slug:slug>/", pages.review, name="review"),
    path("review/<slug:slug>/<slug:block_id>/", include(block_patterns), {"kind": Review}),
    path("mend/<slug:slug>/<slug:block_id>/", pages.mend, name="mend"),
    path("mend/<slug:slug>/<slug:block_id>/", include(block_patterns), {"kind": Mending}),
]
