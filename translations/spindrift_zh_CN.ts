<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Captions</name>
    <message>
        <source>t = %1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>the memory ran out; use fewer particles or a coarser surface grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be opened: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be read: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the limit of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} values under {} headings{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; with decimal commas, separate the columns by semicolons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has the unit &quot;{}&quot; here and &quot;{}&quot; in its heading; keep one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no line has the headings {} and any of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no numbers follow these headings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two columns are called {}; keep one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is {}; it must be a plain number, with no unit or thousands separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is &quot;{}&quot;, but earlier numbers have a decimal &apos;{}&apos;; use one kind, and no thousands separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a text file; save it as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no line has the heading time and another one beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above {:.10g}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of at least {:.10g}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above {:.10g} and up to {:.10g}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from {:.10g} to {:.10g}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anticlockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of points such as [[0, 0], [1, 0.5]]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three numbers [x, y, z]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two numbers [x, y]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three numbers [red, green, blue]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: {} has the unit &quot;{}&quot;; it must be one such as {} or {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} or {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{:.3g} bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The free body {} left the domain, and was stopped there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its attribute &quot;{}&quot; is of a kind that cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is bgeo of version {}; only version 5 can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a type of number that can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has &quot;{}&quot; where a count must stand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off or damaged: it announces {} items, and only {} follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has &quot;{}&quot; where a number must stand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has {} where a count must stand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off within its compressed data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its compressed data are damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its compressed data unpack to more than {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off: a raw XYZ file has 12 bytes for each particle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in Houdini&apos;s newer format; save it as classic bgeo, version 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a file of particles; those are VTK, VTU, bgeo, PLY, CSV and XYZ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its array &quot;{}&quot; does not have one value for each point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the {} of point {} is no number, or beyond 1e9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off within its header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header names no known format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no element vertex with the properties x, y and z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off after its count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it announces {} particles and has {}; it is cut off, or holds several frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: there is no column {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its third line must be ASCII or BINARY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no POINTS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off, or one of its headings is incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has &quot;{}&quot; where a section such as POINTS must start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off, or its base64 text is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off within its appended data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off, or no valid XML: {} at byte {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is packed with {}; save it with zlib or without compression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its type is &quot;{}&quot;; it must be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its arrays add up to more than the limit of 2 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no Points with three components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has too few different particles to give a liquid a shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a particle lies {:.4g} from the origin; with a spacing of {:.4g} the limit is {:.4g}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would run out through a hole or over a rim, near {}; close the hole, or lower the level from {} m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no solid to hold it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has its level, {} m, below the lowest solid, {:.4g} m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is poured at {}, where a solid leaves it no room below the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no room for a particle near {}; use a finer spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would run out through a small hole and reach {}; close the hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no triangle with an area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} is &quot;{}&quot;; it must be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vertex with three numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the third vertex of a triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off: a text STL file ends with &quot;endsolid&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header has the unknown type &quot;{}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off or damaged: it holds less than its header says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an STL file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut off or damaged: its header promises {} triangles, and it has room for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a PLY file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header is damaged at &quot;{}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a text file, as an OBJ file must be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a face with at least three vertex numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged or not a mesh: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged: a vertex is infinite or not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no triangles; export it with its faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its name must end in .stl, .obj, .ply, .gltf or .glb; export it in one of those formats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In order around it. The edges must not cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of the brush.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closes the top of the tank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the file&apos;s coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies its size, about its origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does so for each axis alone, with y up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STL, OBJ, PLY or glTF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a closed mesh. Auto makes it hollow if water starts inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VTK, VTU, bgeo, PLY, CSV or XYZ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poured at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The y of the water&apos;s surface.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene needs a buffer of {}, and the GPU allows {}; use a coarser resolution or mesh, or simulate on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPU path needs OpenGL 4.3 with compute shaders, and none was found; install the graphics card&apos;s driver with its EGL library, or simulate on the CPU (--device cpu)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pictures need OpenGL 3.3 through EGL, and none was found; on Debian or Ubuntu install it with &apos;sudo apt install libegl1 libegl-mesa0 libgl1-mesa-dri&apos;, or export no video or frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unnamed renderer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL cannot draw a picture of {}x{} here; choose a smaller size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shader {} is not built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graphics driver rejected the shader {}: {}{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPU&apos;s memory ran out; use fewer particles, or simulate on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graphics driver reported the error {:#06x}; simulate on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPU&apos;s buffers hold at most {} particles; use fewer, or simulate on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPU stopped answering during a pressure solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>divergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>viscosity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is a software renderer, not a GPU. The CPU path is faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}; simulate it on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPU path lacks the 2D engines, and this scene is 2D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPU path lacks {}, which is this scene&apos;s method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPU path lacks free bodies, and the solid {} has a density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPU path lacks implicit viscosity, which a liquid of {:.3g} Pa s needs in steps of {:.3g} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} allows {} storage buffers in a shader, and the GPU path needs {}; simulate on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} particles need about {} on the GPU, and {} {}; use a coarser resolution, or simulate on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has buffers for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has {} free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assembly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diffusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measuring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An inflow had no way out, so it was shut for as long as that lasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A moving solid changed the size of a sealed pocket, so fluid was lost or made there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has {} of the {} lines that the run had written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>integrate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiff springs or taut rods make the steps very short. The integrator implicit would be faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rod&apos;s length was off by {:.0f}%. Use a shorter step, more feedback, or masses that differ less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>explicit Euler follows the tangent, so it overshoots every swing and adds energy with each step. A shorter step only puts that off; use the integrator rk4 or implicit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the midpoint method adds energy to vibrations that are fast for its step; use a shorter time step, or the integrator rk4 or implicit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step is too long for the stiffest spring or the tautest rod; use a shorter time step, or the integrator implicit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step is too long for how fast the links turn; use a shorter time step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the motion blew up at {:.4g} s: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meshing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} is not as the run wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lacks the array {} that the run wrote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a run&apos;s folder: it has no scene.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no frames to replay; a run keeps them with --export video,{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;{}&quot; appears twice in one object; keep one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object has over {} keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}, column {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brackets are nested more than {} deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>string literal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end of input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;[&apos;, &apos;{&apos;, or a literal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; expected {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text ends too early; a closing bracket or quote is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove the comma before this &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text and keys need straight double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write a backslash in text as \\ or use /</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON near &apos;{}&apos;{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of &quot;{}&quot;{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {}; it must be after the one before, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing; it must be {}, in m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &quot;{}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}; it must be the name of a solid, and none has one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}; it must be the name of a solid: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gives a second column called &quot;{}&quot;; choose another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves nothing; it needs keys, a file, a sine or a spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is zero; it must point where the jet goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {}; it must be after start, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has {} entries; the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, which is already taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a particle or a solid. Without one, this end is fixed at its point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where this end is at the start. On a solid, by default its centre of mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a solid. Without one the pins stay put.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first three are explicit, of order 1, 2 and 4, and Euler gains energy. Implicit loses energy, and is stable for stiff cloth and long chains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constraint feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast drift is taken back, per step. At 0, rods grow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes it a free body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the shape&apos;s own frame. By default the middle of its area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a free body&apos;s centre of mass, at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient. Between two solids, the geometric mean of theirs counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its speed that a bounce keeps. Between two solids, the greater counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a particle, for contact and for the fluid&apos;s drag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a particle in the fluid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red, green and blue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The force for each metre of stretch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The force for each m/s at which it stretches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the length at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a particle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Via</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The particle at the corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The torque for each radian.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The torque for each radian per second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the turn to the left at the corner: 0 is straight. By default that at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pin holds a point, and a rod a distance. On a circle or a line the point slides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a particle or a solid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a solid is held, at the start. By default at its centre of mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circle passes through the object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any length but zero. The line passes through the object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain that is longer than its span starts as a V.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last particle&apos;s mass over the first one&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of each link, which makes it a spring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of an angular spring at each joint, which pulls it straight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each spring&apos;s damping over its stiffness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of particles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of each structural spring, along a row or a column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagonal springs&apos; stiffness, as a share of that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That share for the springs that skip a particle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fluid is that of the grid engine. By default there is one if the scene has a material, fluids, patches or emitters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it, bodies still stir the fluid, but nothing feels the fluid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate at which everything but the fluid slows down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is the same as from; give another point, or a length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {}; it must be at least the span, {:.10g}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is more than the span, which one link cannot be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaves no slack between two pins, so the rods would need an endless force; make it more than {:.4g}, or give a stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be above min on both axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lies on the corner, so there is no angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lies on the other end; a rod needs a length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing; it must be the name of a particle or a solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lies on the object, so the circle has no radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is zero; it must point along the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is true; only the grid engine has erasers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is for a free body, which needs a density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is given as well as a density; keep one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &quot;cells&quot;; a free body needs &quot;cut&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>makes a free body, which must be a box, a circle or a polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be pose or velocity for a particle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is given as well as a particle; keep one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is already taken among the {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, and there is no solid of that name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; the chain has &quot;{0}.0&quot; to &quot;{0}.{1}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; the cloth has &quot;{0}.0.0&quot; to &quot;{0}.{1}.{2}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; did you mean &quot;{}&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing; it must be the name of a particle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, and there is no particle of that name{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing; name a particle or a solid, or give a fixed point as {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, and there is no particle or solid of that name{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is given for a particle, which has only one point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is the same object as from; a link joins two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>come to {} with those of the chains and cloths; the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is empty; the scene needs a particle, a chain, a cloth, a solid or a fluid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The medium is a vacuum, so fluids, patches and emitters do nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body {} is thinner than a cell, so the fluid may leak through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>90 starts at rest, at one end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift amplitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn amplitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CSV file with time and any of x, y, z, rx, ry, rz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady turn about this vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point of the world that it turns about. By default the solid&apos;s position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: {} is {}, which is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: time is {} s after {} s; it must rise from row to row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {}; it must be above min, {}, on every axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is the same as from; it must be the other end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &quot;tank&quot;, which {} cannot be; use a box or a closed mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, which is open or hollow and so has no volume; {} needs a closed mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &quot;fill&quot;, which only a fluid can be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &quot;particles&quot;, which only a fluid can be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} kg/m^3, {} Pa s and {} N/m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {}, which differs from the scene&apos;s first material, {}; liquids cannot be mixed, so all fluids and emitters must share one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fluid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a position or rotation, which a fill cannot have; give its point and level in the world</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a free body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is for free bodies; give the solid a density, or a motion in its place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is given as well as density; a solid is either moved or free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs either a radius, or a width and a height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs either a speed or a flow_rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would reach {:.3g} m/s, and the limit is {}; a flow_rate is in m^3/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing or empty; a scene needs a fluid or an emitter to simulate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is given as well as spacing; keep one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is the camera&apos;s own position; it must be somewhere else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {}; it must be an object in braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing; it must be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {}; it must be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a known key; did you mean &quot;{}&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a known key; the keys here are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {}; it must be a list in square brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needed only to refer to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the shape, after the rotation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the shape about x, then y, then z, through its origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamic viscosity: 0.001 for water, 10 for honey.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface tension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against air: 0.073 for water. It is left out where it is too weak to matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liquid slides along a slip wall, and sticks to a no-slip wall by its viscosity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adhesion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface tension x (1 + cos contact angle): 0 repels the liquid, and twice its surface tension is wetted fully. By default the surface tension, for 90 degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a free body at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default tanks are outlines, meshes that hold water are see-through, and the rest is opaque.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the speed or flow rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle of the opening.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the jet; any length but zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a round opening.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level side of a rectangular opening; along x for an upright jet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the opening. Give this or the flow rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through the opening.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the flow begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it ends. By default never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heads its columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it measures. For a force, the point that the torque is about; for a pose, the point to follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the solid that it measures or rides on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the one whose pose or velocity it gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drop is a ball of water that appears at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball&apos;s centre. By default above the rim, or under the lid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default a fifteenth of the scene&apos;s water.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sea_water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>olive_oil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glycerine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>honey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mercury</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {}; it must be {}, or an object with density, viscosity and surface_tension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is given as well as file; keep one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first three are walls. What leaves by a periodic side comes in by the opposite one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a moving wall, along itself, or of the inflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parabolic inflow has that velocity in its middle, and none at its ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the inflow, or of a wall. A wall without one lets no heat through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the inflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inflow has its colour in this many stripes; 0 colours all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited is of second order and keeps the dye. Semi-Lagrangian blurs. A liquid has its markers instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preconditioner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the pressure solve. Multigrid is faster, the more so the more cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The divergence that may be left, in top speeds per cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vorticity confinement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts small eddies back. It is not physical: leave it at 0 to measure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The temperature at which the fluid starts, and has its density.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expansion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much lighter each degree makes it: 0.0034 for air, 0.0002 for water.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diffusivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2.1e-5 for air, 1.4e-7 for water.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate at which it returns to the ambient temperature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much heavier black fluid is than white, as a fraction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate at which it pales.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red, green and blue. White is clean fluid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fluid slides along a slip wall, and sticks to a no-slip wall by its viscosity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut edges follow the shape through the cells. Otherwise it takes whole cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts its shape out of the fixed solids before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without one it lets no heat through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blows the fluid along, or with a free surface pours liquid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That it gives the fluid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the domain&apos;s longer side. Give this or the spacing. By default 128.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liquid with empty space above it. Otherwise one fluid fills the domain. By default on if there are fluids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disturbance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random speeds at the start, the same in every run, from which an instability can grow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is [{}, {}]; it must be above min, [{}, {}], on both axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has {} corners; a polygon needs from 3 to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crosses itself, at the edges that leave its corners {} and {}; list each corner once, in order around the shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lies on one line; a polygon needs an area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &quot;tank&quot;, which only a solid can be; use a box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is empty; a stroke needs a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is given for an eraser, which cannot move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &quot;cells&quot;; a solid that moves needs &quot;cut&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaves the plane; a 2D motion has only the columns time, x, y and rz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>emits nothing; it needs a speed, a color or a temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is periodic, so the {} side must be too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not point into the domain, as an inflow&apos;s must</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points through the wall; a moving wall slides along itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is for a side of the type moving or inflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is inflow, but the fluid has no way out and cannot be compressed; make another side an outflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing; it looks like {}, or a tank can stand for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starts outside the domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is thinner than a cell, so the grid may miss it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lies outside the domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is false, but there are fluids, which are liquid; in a filled domain use patches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gives {} x {} cells of {:.3g} m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, which need about {} of memory, and this machine has {}; use a coarser grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}; each side needs from {} to {} cells, of 1e-07 to 10000 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing; it looks like {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>differs from {}; a scene has one material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IISPH suits most scenes. DFSPH also keeps the velocities free of divergence. WCSPH and Muller need no solve but far shorter steps; give them a density error limit of 0.01.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For IISPH and DFSPH. Jacobi is the papers&apos; relaxed solve. Accelerated needs fewer passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density error limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean compression allowed, as a fraction. Lower is stiffer and slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iteration cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solve for pressure or viscosity stops here and warns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CFL number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of a spacing that the fastest particle or wave moves in a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed time step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the adaptive time step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XSPH strength. Higher calms the particles and damps the flow. The liquid&apos;s own viscosity counts towards it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solve for pressure, viscosity or diffusion stops here and warns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells that the fastest fluid crosses in a step. Use 0.9 or less to measure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D particles, a 2D grid, or 2D particles, cloth and bodies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown in the window&apos;s title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line about the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated time. By default long enough for the fluid to cross the scene many times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated seconds per second of video: 0.01 is slow motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The y axis points up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of a cell. Give this or cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between particles at rest. Give this or particles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the spacing so that the scene&apos;s water has about this many. By default 20,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the built-in meshes are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is &quot;{}&quot;: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {}, which needs a newer Spindrift; this one reads format {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {}; a scene starts with &quot;format&quot;: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: there is no such file or built-in scene; the built-in scenes are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene comes from SPlisHSPlasH. Its walls, kernels and time steps are replaced by Spindrift&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2D SPH (sim2D)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scripts (scriptFile)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>elasticity (elasticityMethod)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several phases (Materials)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>animation fields (AnimationFields)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>joints or soft bodies ({})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bodies that a script moves (isAnimated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this SPlisHSPlasH scene needs {}, which Spindrift does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is replaced by iisph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The viscosity is taken as kinematic, which gives {:.4g} Pa s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The viscosity at the boundary becomes no-slip walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coefficient of surface tension has no unit; it is guessed to be {:.3g} N/m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model of vorticity is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drag of the air is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fluid&apos;s initial spin is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dense packings become a cubic lattice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is too thin to hold particles, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is &quot;{}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free bodies get Spindrift&apos;s friction, and do not bounce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An emitter stops when it has delivered maxEmitterParticles; particles are not reused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hold no water: they lie inside solids, and no emitter opens within the duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gives a spacing of {:.3g} m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {} m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {:.0f}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {} particles and their walls need about {} of memory, and this machine has {}; use a coarser resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, which leaves no particle in {:.3g} m^3 of water; use a finer resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, and the scene reaches {:.4g} m from the origin; the spacing must be from 1e-07 to 10000 m, and everything within {} spacings of the origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gives {} steps of {:.3g} s in {:.6g} s; the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}. Warning: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles whose colour field is below this are on the surface. Higher finds small air pockets too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell size in particle radii: 0.5 is fine, 2 is fast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window rebuilds the surface once in this many frames. Exports rebuild every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the camera stands. By default it frames the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it looks at. By default the middle of the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the bottom of the picture to the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the particles, the water&apos;s surface, or both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep colour, clear like glass, or coloured by the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field that colours the particles, and a surface of the look field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each one the lightness rises with the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the dark end of the colour map, in the field&apos;s unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the light end of the colour map, in the field&apos;s unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides the water and the solids on this side of a plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where that plane crosses its axis. By default in the middle of the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See-through solids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws every solid like glass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes and sinks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captions in video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos and screenshots carry the time and the colour legend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the picture. By default the middle of the domain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That the picture shows. By default the whole domain fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dye&apos;s own colours, or a field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streamlines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the velocity of this instant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specks that drift with the fluid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracer size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a picture that is 720 pixels high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto takes the one that suits the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constraint forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows show what each pin, rod, circle and line does to what it holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh {} measures {}, which may be 1000 times too large for the rest of the scene; if its file is in millimetres, set &quot;unit&quot;: &quot;mm&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh {} measures {}, which may be 1000 times too small for the rest of the scene; check its &quot;unit&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fluid {} {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is less than two particles across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reaches outside the domain; that part is removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reaches through the tank&apos;s walls; that part starts outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The free body {} is less than two particles across, so its buoyancy is rough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion of {} ignores these columns: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion of {} begins at {:.6g} s, after the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The emitter {} is less than two particles across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The emitter {} is outside the domain; its water is removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sink {} is thinner than a particle, so water can miss it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drop at {:.6g} s comes after the end, {:.6g} s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The surface tension of {} is ignored: all take the first material&apos;s, {} N/m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adhesion of {} counts as {} N/m, twice the surface tension, which wets it fully.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probe {} is outside the domain, where no water is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fixed time step of {} s is likely to be unstable; about {:.2g} s is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speeds grew without bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the water is compressed by {:.0f}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speeds reached {:.3g} m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the simulation diverged at {:.6g} s: {}; {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>use a shorter time step, or leave it adaptive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lower solver.cfl, and check that the water has room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solve for pressure or viscosity hit its cap of {} iterations in {} of {} steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean density error was {:.2g}, above the limit of {:.2g}. A shorter time step lowers it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles that left the domain and were removed: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The emitter {} is blocked, and delivered {:.0f}% of its flow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the simulation diverged: positions are no longer numbers; use a shorter time step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no particle fits: the fluids lie inside solids or sinks or outside the domain, or the spacing is too coarse for them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All fluids and emitters of a scene share one material.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More particles show finer detail and take longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no column beside the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: a number is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}: the time falls; it must rise from row to row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vorticity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has {} of the {} pictures that the run had written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>video needs the ffmpeg program, which was not found; on Debian or Ubuntu install it with &apos;sudo apt install ffmpeg&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFmpeg cannot be started: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFmpeg was killed while writing {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFmpeg stopped with status {} while writing {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFmpeg ended before the last picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stroke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hollow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cylinder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>euler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>midpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rk4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>implicit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top_corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left_corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vacuum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fluid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_slip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>periodic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parabolic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>semi_lagrangian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>multigrid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incomplete_cholesky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accelerated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jacobi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mechanics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opaque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ocean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>viridis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inferno</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cividis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vorticity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diverging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>128k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>256k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>512k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1024k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bead on a hoop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bead slides round a hoop with a pendulum below it. Arrows show the forces of the constraints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hanging chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain between two pins drops from a V, swings, and settles into a catenary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cloth of structural, shear and bending springs hangs by two corners, and a ball drops on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 4 mm drop hits a film of water and throws up a crown, 500 times slower than life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dam break in 2D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column of water in two colours collapses, leaps a bump and mixes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 0.8 m cube of water collapses in an open tank and sloshes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dart with its weight in front turns into the wind. With the coupling off it tumbles for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Droplet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without gravity, surface tension turns a 4 mm cube of water into a sphere, in slow motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filling a glass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two taps pour juice and syrup into a glass until it runs over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pole on springs sheds vortices, and the flag that is pinned to it flaps in them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cork, pine, oak, ice and steel fall into a pool and find their own depths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jet rises from a basin, and an overflow drain keeps the amount of water steady.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water pours into a glass at half its speed, by the method of Müller et al.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Honey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thread of honey falls on a plate and coils, at a quarter of its speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jet falls into an open 1 m cube until 0.6 cubic metres have entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dam break on a box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kleefsman&apos;s experiment: a surge hits a box that carries pressure sensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5,000 particles in a closed box, few enough to tilt and stir in real time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool in a fluid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same break in a light fluid: the balls shed eddies, and the eddies push the balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cue ball breaks a rack of fifteen on a table with six pockets, seen from above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jug, made of a mesh with no thickness, tips its water into a glass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rayleigh-Bénard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer is heated from below and cooled from above, and turns over in plumes and rolls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rayleigh-Taylor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark, heavy fluid lies on light fluid, and falls through it in mushrooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sinking ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An open boat with a cargo floats until a spout floods it, and then it sinks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sloshing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shallow tank rolls near resonance, and waves slam into a sensor on its wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three plumes of warm, coloured smoke rise, curl and meet a ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vortex street</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cylinder at a Reynolds number of 200 sheds vortices to either side in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shaken handle sends waves down a tapered whip, faster and faster. Pin both ends to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind tunnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streaks of smoke pass a car at 72 km/h, and a probe reads its drag and lift.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you translate into, in that language.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that you translate into, as in the name of its file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MechanicsText</name>
    <message>
        <source>&amp;Grab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a particle or a body, and let go to throw it. Elsewhere it stirs the fluid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag between two objects. It starts from a fixed point, or ends in a new particle, where there is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Particle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place a particle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ro&amp;d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a particle or a body to pin it, and again to free it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;hain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from its pinned end to its free one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;loth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from one corner to the opposite one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag out a free box, or with Ctrl a ball</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PaintText</name>
    <message>
        <source>%1 m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to push the fluid along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to give the fluid the brush&apos;s colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to warm or cool the fluid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to draw a wall, cell by cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to cut through fixed solids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So&amp;urce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place a source, or drag to aim a jet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Liquid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to place liquid of the brush&apos;s colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Liquid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>liquid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thro&amp;w</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to aim a ball of liquid, and release to throw it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw Liquid</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>last run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>&amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an object, and drag its arrows to move it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an object, and drag its rings to turn it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an object, and drag its knobs to resize it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StirText</name>
    <message>
        <source>&amp;Attract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the button to draw the fluid to the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the button to push the fluid away from the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to drop a ball of fluid there</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ToolkitText</name>
    <message>
        <source>unnamed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>particle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cloth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free Cup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>elbow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight on a Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm with an Elbow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Springs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angular Springs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angular spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning Paddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column at One End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liquids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sinks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Sine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Schedule Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule point %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floating Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill to a Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a File of Particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball of Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill to a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fluids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1.</source>
        <extracomment>Ends a message with a full stop.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::Document</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::Editor</name>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x y; x y; …</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::ExportDialog</name>
    <message>
        <source>Export Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate the scene again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames on the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the time and the legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft: fastest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: for editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size (pixels)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip (s of video)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length (s of video)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into a new folder beside the video, for ParaView, Blender or a replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles (VTU)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields (VTI)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poses of the solids (CSV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solids and their poses (OBJ, CSV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface with velocity (PLY)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface (OBJ)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video shows what you saw, with all steering, from the present camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene runs from its start with your drops, but without your tilting and stirring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene runs from its start, with the present camera, settings and drops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Video As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP4 video (*.mp4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the video a file name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 does not exist or cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::FileCommands</name>
    <message>
        <source>scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes (*.json *.jsonc);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the stored run in %1. Reset simulates its scene again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mesh needs a 3D scene. File › New starts one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spindrift ended before the changes to %1 were saved (%2). Restore them?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::GalleryDialog</name>
    <message>
        <source>Gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in scenes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::LiveRun</name>
    <message>
        <source>The scene cannot run yet. Problems lists what it needs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::MainWindow</name>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Software renderer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has changed in ways that need a reset. Until then, the old one runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 · dt %2 ms · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has reached its duration. Play goes on; Reset starts again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no picture to save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Screenshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to export until the scene can run. Problems lists what it needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no probes. Add › Probes puts one in the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when the window opens again. Reopen it now? The scene keeps its unsaved changes; the run and the undo history start anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reopen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start an empty 3D scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;2D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a 2D box of air to paint in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Liquid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start an empty 2D tank to pour liquid in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mechanics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start an empty 2D box for particles, springs, cloth and bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a scene file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open R&amp;un…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at a run&apos;s folder again, with its plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a built-in scene by its picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Built-in Scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the scene with its camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Mesh…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an STL, OBJ, PLY or glTF file to the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Screensho&amp;t…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the viewport as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Video…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make an mp4 of the scene or of the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an object to the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesh from a File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next frame, or at the end take one time step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the frame before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the timeline from its first frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the scene again, with all its changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Drop a Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a ball of fluid in the middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset &amp;Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the scene&apos;s own gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot the &amp;Last Run Too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a reset, keep the curves from before as pale lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline &amp;Memory…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;vice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again, and simulate on the processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again, and simulate on the graphics card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most memory for frames, in MB.
When it is full, the oldest frames go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;utomatic Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the camera follow the scene&apos;s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Look and Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the View panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put every panel back in its place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spindrift %1
A workbench for fluid simulation.

Free software under the GNU General Public License, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Spindrift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::MeshDialog</name>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y, as in glTF and most OBJ files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z, as in most CAD programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand it in the middle of the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise it keeps the coordinates that it has in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unit of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up &amp;axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length × height × depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be imported: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene measures %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These sizes are far apart, so check the unit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::Overlay</name>
    <message>
        <source>No walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domain %1 × %2 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tank %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor grid %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene is empty. Start with Add › Solids › Tank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tilt %1°</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::ProfilerPanel</name>
    <message>
        <source>Time for each stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::PropertyPanel</name>
    <message>
        <source>Allowed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change applies at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change needs a reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::RunLog</name>
    <message>
        <source>%1, last run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divergence left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worst cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>implicit step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>divergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>potential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::SceneTree</name>
    <message>
        <source>Objects of the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 particles in a vacuum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 cells of %3 mm, in %4 of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready to run; see Problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 particles, %2 mm apart, in %3 of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::ShortcutsDialog</name>
    <message>
        <source>Keys and Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag; with Alt when a tool takes the drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle-drag or Shift-drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look around</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W, A, S, D; Q down, E up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select; select nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click; Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a handle in larger steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom; show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel; double click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log scale, export, measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::SteeringPanel</name>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the scene&apos;s gravity, until the next reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard Attract and Push act, in multiples of gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far they reach, as a share of the scene&apos;s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its radius, as a share of the domain&apos;s longer side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far above the ambient temperature the brush is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys tilt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::TimePlot</name>
    <message>
        <source>Click to go to a time. The wheel zooms, Shift-drag pans, and a double click shows all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale, export and measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Log Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as &amp;PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load &amp;Measurements…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.txt *.tsv *.dat);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column to lay over %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeline holds the frames from %1 s on, in %2 of its %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spindrift::Viewport</name>
    <message>
        <source>The scene cannot be drawn, because this display has no OpenGL 3.3.

Update the graphics driver, or on Debian or Ubuntu install a software one:
sudo apt install libglx-mesa0 libgl1-mesa-dri

You can still edit, run and save scenes, and read their plots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W, A, S and D fly the camera. The arrow keys tilt gravity.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
