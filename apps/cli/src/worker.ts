import "@tdroc/resample/worker";
