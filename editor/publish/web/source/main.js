// The page that is shared as a file. It holds no code that makes a request.

import { App } from "./app.js";
import { start } from "./start.js";

start((deck) => new App(deck));
