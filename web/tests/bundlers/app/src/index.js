import * as lexicade from "lexicade/bundled";
import { play } from "./play.js";

play(lexicade);
