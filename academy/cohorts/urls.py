from django.urls import include, path

from academy.cohorts.views import placing, running

app_name = "cohorts"
of_a_cohort = [
    path("code/", running.change_code, name="change_code"),
    path("code/show/", running.show_code, name="show_code"),
    path("settings/", running.settings, name="settings"),
    path("settings/archive/", running.archive, name="archive"),
    path("settings/staff/<int:user_id>/remove/", running.dismiss, name="dismiss"),
    path("students/", placing.students, name="students"),
    path("students/change/", placing.change_places, name="change_places"),
    path("students/<int:user_id>/edit/", placing.edit_place, name="edit_place"),
    path("students/<int:user_id>/put-back/", placing.put_back, name="put_back"),
    path("invitations/<int:invitation_id>/withdraw/", placing.withdraw_invitation, name="withdraw"),
]
urlpatterns = [
    path("new/", running.create, name="create"),
    path("<int:cohort_id>/", include(of_a_cohort)),
]
