// pdf.js rounds outlines to half precision where Node has this, which would make rasters depend on the version of Node.
Reflect.deleteProperty(globalThis, 'Float16Array');
