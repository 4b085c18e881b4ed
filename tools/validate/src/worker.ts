import workerpool from "workerpool";
import { observe } from "./observe.js";

workerpool.worker({ observe });
