declare const RELEASE: string;
declare const FILES: string[];
