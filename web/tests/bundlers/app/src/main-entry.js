import * as lexicade from "lexicade";
import { play } from "./play.js";

play(lexicade);
