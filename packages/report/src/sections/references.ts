/** Each paper as it is cited in the text, and where to find it. */
const PAPERS = {
  aalen1978: ["Aalen and Johansen 1978", "Scandinavian Journal of Statistics 5:141–150"],
  akritas1994: ["Akritas 1994", "Annals of Statistics 22:1299–1327"],
  austin2019: ["Austin and Steyerberg 2019", "Statistics in Medicine 38:4051–4065"],
  blanche2013: ["Blanche, Dartigues and Jacqmin-Gadda 2013", "Statistics in Medicine 32:5381–5397"],
  borgan2000: ["Borgan et al. 2000", "Lifetime Data Analysis 6:39–58"],
  breslow2009: ["Breslow et al. 2009", "American Journal of Epidemiology 169:1398–1405"],
  buckley1979: ["Buckley and James 1979", "Biometrika 66:429–436"],
  chen2002: ["Chen, Jin and Ying 2002", "Biometrika 89:659–668"],
  cox1972: ["Cox 1972", "Journal of the Royal Statistical Society B 34:187–220"],
  efron1979: ["Efron 1979", "Annals of Statistics 7:1–26"],
  graf1999: ["Graf et al. 1999", "Statistics in Medicine 18:2529–2545"],
  harrell1982: ["Harrell et al. 1982", "JAMA 247:2543–2546"],
  heagerty2000: ["Heagerty, Lumley and Pepe 2000", "Biometrics 56:337–344"],
  heagerty2005: ["Heagerty and Zheng 2005", "Biometrics 61:92–105"],
  jin2001: ["Jin, Ying and Wei 2001", "Biometrika 88:381–390"],
  jin2003: ["Jin, Lin, Wei and Ying 2003", "Biometrika 90:341–353"],
  kaplan1958: ["Kaplan and Meier 1958", "Journal of the American Statistical Association 53:457–481"],
  kattan2018: ["Kattan and Gerds 2018", "Diagnostic and Prognostic Research 2:7"],
  khan2007: ["Khan and Tamer 2007", "Journal of Econometrics 136:251–280"],
  lambert2016: ["Lambert and Chevret 2016", "Statistical Methods in Medical Research 25:2088–2102"],
  langholz1997: ["Langholz and Borgan 1997", "Biometrics 53:767–774"],
  pencina2008: ["Pencina et al. 2008", "Statistics in Medicine 27:157–172"],
  pencina2011: ["Pencina, D'Agostino and Steyerberg 2011", "Statistics in Medicine 30:11–21"],
  pepe2008: ["Pepe et al. 2008", "American Journal of Epidemiology 167:362–368"],
  pfeiffer2011: ["Pfeiffer and Gail 2011", "Biometrics 67:1057–1065"],
  prentice1986: ["Prentice 1986", "Biometrika 73:1–11"],
  saha2013: ["Saha-Chaudhuri and Heagerty 2013", "Biostatistics 14:42–59"],
  samuelsen1997: ["Samuelsen 1997", "Biometrika 84:379–394"],
  scheike2004: ["Scheike and Martinussen 2004", "Scandinavian Journal of Statistics 31:283–293"],
  self1988: ["Self and Prentice 1988", "Annals of Statistics 16:64–81"],
  uno2007: ["Uno et al. 2007", "Journal of the American Statistical Association 102:527–537"],
  uno2011: ["Uno et al. 2011", "Statistics in Medicine 30:1105–1117"],
  vickers2006: ["Vickers and Elkin 2006", "Medical Decision Making 26:565–574"],
  youden1950: ["Youden 1950", "Cancer 3:32–35"],
  zeng2006: ["Zeng and Lin 2006", "Biometrika 93:627–640"],
  zheng2006: ["Zheng, Cai and Feng 2006", "Biometrics 62:279–287"],
} as const;

export type Source = keyof typeof PAPERS;

/** Gives a citation in brackets. */
export type Cite = (...sources: Source[]) => string;

/** Keeps track of citations, so that the list of references holds just the papers that the text cites. */
export function bibliography(): { cite: Cite; references(): string[] } {
  const cited = new Set<Source>();
  return {
    cite(...sources) {
      for (const source of sources) cited.add(source);
      return `(${sources.map((source) => PAPERS[source][0]).join("; ")})`;
    },
    references: () => [...cited].sort().map((source) => `${PAPERS[source].join(". ")}.`),
  };
}
