// What a server-rendering framework does with a page's imports.
import { WarmplanEditor, WarmplanPreview } from "warmplan/elements";

console.log(typeof WarmplanEditor, typeof WarmplanPreview, typeof document, typeof window);
