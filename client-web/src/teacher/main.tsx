import { mount } from "../ui/frame";
import { TeacherPage } from "./page";
import { TeacherApp } from "./teacher-app";

void mount(() => <TeacherPage app={new TeacherApp()} />);
