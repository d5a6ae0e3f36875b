// A draft’s page. It has no progress to keep, but its terms open as a student’s do.
export { openTermsInPlace as default } from "../lesson/terms.js";
