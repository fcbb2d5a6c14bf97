export { GuidedCreation } from "./GuidedCreation";
export { QuickCreation } from "./QuickCreation";
