#pragma once

#include "server/api/http.hpp"

namespace ludus::api {

// teacher_routes.cpp
void get_teachers(Context& context, Call& call);
void add_teacher(Context& context, Call& call);
void issue_key(Context& context, Call& call);
void revoke_key(Context& context, Call& call);
void get_desk(Context& context, Call& call);
void rename_teacher(Context& context, Call& call);

// class_routes.cpp
void add_class(Context& context, Call& call);
void get_class(Context& context, Call& call);
void change_class(Context& context, Call& call);
void erase_class(Context& context, Call& call);
void clear_class_marks(Context& context, Call& call);
void save_class_level(Context& context, Call& call);
void reset_class_level(Context& context, Call& call);

// roster_routes.cpp
void add_roster(Context& context, Call& call);

// pupil_routes.cpp
void change_pupil(Context& context, Call& call);
void merge_pupil(Context& context, Call& call);
void erase_pupil(Context& context, Call& call);
void export_data(Context& context, Call& call);

// device_routes.cpp
void confirm_devices(Context& context, Call& call);
void confirm_device(Context& context, Call& call);
void move_device(Context& context, Call& call);
void drop_device(Context& context, Call& call);

// form_routes.cpp
void get_forms(Context& context, Call& call);

// lesson_routes.cpp
void open_lesson(Context& context, Call& call);
void get_lesson(Context& context, Call& call);
void change_lesson(Context& context, Call& call);
void end_lesson(Context& context, Call& call);
void start_activity(Context& context, Call& call);
void end_activity(Context& context, Call& call);
void add_time(Context& context, Call& call);
void remove_pupil(Context& context, Call& call);
void readmit_pupil(Context& context, Call& call);
void move_pupil(Context& context, Call& call);
void admit_knock(Context& context, Call& call);
void dismiss_knock(Context& context, Call& call);
void approve_in_lesson(Context& context, Call& call);
void reject_in_lesson(Context& context, Call& call);
void get_projection(Context& context, Call& call);

// report_routes.cpp, report_csv.cpp
void get_report(Context& context, Call& call);
void get_report_csv(Context& context, Call& call);
store::Scope scope_in(const school::SchoolClass& school_class, const Query& query);

}  // namespace ludus::api
