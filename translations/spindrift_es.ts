<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Captions</name>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1 s</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>the memory ran out; use fewer particles or a coarser surface grid</source>
        <translation>se agotó la memoria; use menos partículas o una rejilla de superficie más gruesa</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>it cannot be opened: {}</source>
        <translation>no se puede abrir: {}</translation>
    </message>
    <message>
        <source>it cannot be read: {}</source>
        <translation>no se puede leer: {}</translation>
    </message>
    <message>
        <source>it is larger than the limit of {}</source>
        <translation>supera el límite de {}</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>No queda espacio en el dispositivo</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Sistema de archivos de solo lectura</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Es una carpeta</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>No es una carpeta</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation>línea {}: {}</translation>
    </message>
    <message>
        <source>there are {} values under {} headings{}</source>
        <translation>hay {} valores bajo {} encabezados{}</translation>
    </message>
    <message>
        <source>; with decimal commas, separate the columns by semicolons</source>
        <translation>; si usa comas decimales, separe las columnas con punto y coma</translation>
    </message>
    <message>
        <source>{} has the unit &quot;{}&quot; here and &quot;{}&quot; in its heading; keep one</source>
        <translation>{} tiene la unidad «{}» aquí y «{}» en su encabezado; deje solo una</translation>
    </message>
    <message>
        <source>no line has the headings {} and any of {}</source>
        <translation>ninguna línea tiene el encabezado {} y alguno de estos: {}</translation>
    </message>
    <message>
        <source>no numbers follow these headings</source>
        <translation>no hay números tras estos encabezados</translation>
    </message>
    <message>
        <source>two columns are called {}; keep one</source>
        <translation>dos columnas se llaman {}; deje solo una</translation>
    </message>
    <message>
        <source>{} is {}; it must be a plain number, with no unit or thousands separator</source>
        <translation>{} contiene {}; debe ser un número simple, sin unidad ni separador de miles</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>una celda vacía</translation>
    </message>
    <message>
        <source>{} is &quot;{}&quot;, but earlier numbers have a decimal &apos;{}&apos;; use one kind, and no thousands separator</source>
        <translation>{} es «{}», pero los números anteriores usan «{}» como separador decimal; use uno solo, y ningún separador de miles</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>it is not a text file; save it as CSV</source>
        <translation>no es un archivo de texto; guárdelo como CSV</translation>
    </message>
    <message>
        <source>no line has the heading time and another one beside it</source>
        <translation>ninguna línea tiene el encabezado time y otro a su lado</translation>
    </message>
    <message>
        <source>above {:.10g}</source>
        <translation>mayor que {:.10g}</translation>
    </message>
    <message>
        <source>of at least {:.10g}</source>
        <translation>no menor que {:.10g}</translation>
    </message>
    <message>
        <source>above {:.10g} and up to {:.10g}</source>
        <translation>mayor que {:.10g} y hasta {:.10g}</translation>
    </message>
    <message>
        <source>from {:.10g} to {:.10g}</source>
        <translation>de {:.10g} a {:.10g}</translation>
    </message>
    <message>
        <source>Anticlockwise.</source>
        <translation>En sentido antihorario.</translation>
    </message>
    <message>
        <source>{} {}</source>
        <translation>{} {}</translation>
    </message>
    <message>
        <source>{}, in {}</source>
        <translation>{}, en {}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>un texto entre comillas dobles</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a list of points such as [[0, 0], [1, 0.5]]</source>
        <translation>una lista de puntos como [[0, 0], [1, 0.5]]</translation>
    </message>
    <message>
        <source>three numbers [x, y, z]</source>
        <translation>tres números [x, y, z]</translation>
    </message>
    <message>
        <source>two numbers [x, y]</source>
        <translation>dos números [x, y]</translation>
    </message>
    <message>
        <source>three numbers [red, green, blue]</source>
        <translation>tres números [rojo, verde, azul]</translation>
    </message>
    <message>
        <source>line {}: {} has the unit &quot;{}&quot;; it must be one such as {} or {}</source>
        <translation>línea {}: {} tiene la unidad «{}»; debe ser una como {} o {}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{} y {}</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <translation>{} o {}</translation>
    </message>
    <message>
        <source>,</source>
        <translation>&#x202f;</translation>
    </message>
    <message>
        <source>{:.3g} bytes</source>
        <translation>{:.3g} bytes</translation>
    </message>
    <message>
        <source>The free body {} left the domain, and was stopped there.</source>
        <translation>El cuerpo libre {} salió del dominio y se detuvo allí.</translation>
    </message>
    <message>
        <source>its attribute &quot;{}&quot; is of a kind that cannot be read</source>
        <translation>su atributo «{}» es de un tipo que no se puede leer</translation>
    </message>
    <message>
        <source>it is bgeo of version {}; only version 5 can be read</source>
        <translation>es un bgeo de la versión {}; solo se puede leer la versión 5</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a type of number that can be read</source>
        <translation>«{}» no es un tipo de número que se pueda leer</translation>
    </message>
    <message>
        <source>it has &quot;{}&quot; where a count must stand</source>
        <translation>tiene «{}» donde debe haber una cantidad</translation>
    </message>
    <message>
        <source>it is cut off</source>
        <translation>está truncado</translation>
    </message>
    <message>
        <source>it is cut off or damaged: it announces {} items, and only {} follow</source>
        <translation>está truncado o dañado: anuncia {} elementos y solo siguen {}</translation>
    </message>
    <message>
        <source>it has &quot;{}&quot; where a number must stand</source>
        <translation>tiene «{}» donde debe haber un número</translation>
    </message>
    <message>
        <source>it has {} where a count must stand</source>
        <translation>tiene {} donde debe haber una cantidad</translation>
    </message>
    <message>
        <source>it is cut off within its compressed data</source>
        <translation>está truncado en sus datos comprimidos</translation>
    </message>
    <message>
        <source>its compressed data are damaged</source>
        <translation>sus datos comprimidos están dañados</translation>
    </message>
    <message>
        <source>its compressed data unpack to more than {}</source>
        <translation>sus datos descomprimidos ocupan más de {}</translation>
    </message>
    <message>
        <source>it is cut off: a raw XYZ file has 12 bytes for each particle</source>
        <translation>está truncado: un archivo XYZ binario tiene 12 bytes por partícula</translation>
    </message>
    <message>
        <source>it is in Houdini&apos;s newer format; save it as classic bgeo, version 5</source>
        <translation>tiene el formato nuevo de Houdini; guárdelo como bgeo clásico, versión 5</translation>
    </message>
    <message>
        <source>it is not a file of particles; those are VTK, VTU, bgeo, PLY, CSV and XYZ</source>
        <translation>no es un archivo de partículas; estos son VTK, VTU, bgeo, PLY, CSV y XYZ</translation>
    </message>
    <message>
        <source>its array &quot;{}&quot; does not have one value for each point</source>
        <translation>su matriz «{}» no tiene un valor por punto</translation>
    </message>
    <message>
        <source>the {} of point {} is no number, or beyond 1e9</source>
        <translation>la {} del punto {} no es un número o supera 1e9</translation>
    </message>
    <message>
        <source>position</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>velocidad</translation>
    </message>
    <message>
        <source>it is cut off within its header</source>
        <translation>está truncado en su cabecera</translation>
    </message>
    <message>
        <source>its header names no known format</source>
        <translation>su cabecera no indica ningún formato conocido</translation>
    </message>
    <message>
        <source>it has no element vertex with the properties x, y and z</source>
        <translation>no tiene un elemento vertex con las propiedades x, y y z</translation>
    </message>
    <message>
        <source>it is cut off after its count</source>
        <translation>está truncado tras el número de partículas</translation>
    </message>
    <message>
        <source>it announces {} particles and has {}; it is cut off, or holds several frames</source>
        <translation>anuncia {} partículas y tiene {}; está truncado o contiene varios fotogramas</translation>
    </message>
    <message>
        <source>line {}: there is no column {}</source>
        <translation>línea {}: no hay una columna {}</translation>
    </message>
    <message>
        <source>its third line must be ASCII or BINARY</source>
        <translation>su tercera línea debe ser ASCII o BINARY</translation>
    </message>
    <message>
        <source>it has no POINTS</source>
        <translation>no tiene POINTS</translation>
    </message>
    <message>
        <source>it is cut off, or one of its headings is incomplete</source>
        <translation>está truncado, o uno de sus encabezados está incompleto</translation>
    </message>
    <message>
        <source>it has &quot;{}&quot; where a section such as POINTS must start</source>
        <translation>tiene «{}» donde debe empezar una sección como POINTS</translation>
    </message>
    <message>
        <source>it is cut off, or its base64 text is damaged</source>
        <translation>está truncado, o su texto base64 está dañado</translation>
    </message>
    <message>
        <source>it is cut off within its appended data</source>
        <translation>está truncado en sus datos anexos</translation>
    </message>
    <message>
        <source>it is cut off, or no valid XML: {} at byte {}</source>
        <translation>está truncado o no es XML válido: {} en el byte {}</translation>
    </message>
    <message>
        <source>it is packed with {}; save it with zlib or without compression</source>
        <translation>está comprimido con {}; guárdelo con zlib o sin compresión</translation>
    </message>
    <message>
        <source>its type is &quot;{}&quot;; it must be {}</source>
        <translation>su tipo es «{}»; debe ser {}</translation>
    </message>
    <message>
        <source>its arrays add up to more than the limit of 2 GB</source>
        <translation>sus matrices suman más que el límite de 2 GB</translation>
    </message>
    <message>
        <source>it has no Piece</source>
        <translation>no tiene Piece</translation>
    </message>
    <message>
        <source>it has no Points with three components</source>
        <translation>no tiene Points con tres componentes</translation>
    </message>
    <message>
        <source>it has too few different particles to give a liquid a shape</source>
        <translation>tiene muy pocas partículas distintas para dar forma a un líquido</translation>
    </message>
    <message>
        <source>a particle lies {:.4g} from the origin; with a spacing of {:.4g} the limit is {:.4g}</source>
        <translation>una partícula está a {:.4g} del origen; con un espaciado de {:.4g} el límite es {:.4g}</translation>
    </message>
    <message>
        <source>would run out through a hole or over a rim, near {}; close the hole, or lower the level from {} m</source>
        <translation>se saldría por un agujero o por encima de un borde, cerca de {}; cierre el agujero o baje el nivel, que es de {} m</translation>
    </message>
    <message>
        <source>has no solid to hold it</source>
        <translation>no tiene ningún sólido que lo contenga</translation>
    </message>
    <message>
        <source>has its level, {} m, below the lowest solid, {:.4g} m</source>
        <translation>tiene su nivel, {} m, por debajo del sólido más bajo, {:.4g} m</translation>
    </message>
    <message>
        <source>is poured at {}, where a solid leaves it no room below the level</source>
        <translation>se vierte en {}, donde un sólido no le deja sitio bajo el nivel</translation>
    </message>
    <message>
        <source>has no room for a particle near {}; use a finer spacing</source>
        <translation>no tiene sitio para una partícula cerca de {}; use un espaciado más fino</translation>
    </message>
    <message>
        <source>would run out through a small hole and reach {}; close the hole</source>
        <translation>se saldría por un agujero pequeño y llegaría a {}; cierre el agujero</translation>
    </message>
    <message>
        <source>it has no triangle with an area</source>
        <translation>no tiene ningún triángulo con área</translation>
    </message>
    <message>
        <source>line {} is &quot;{}&quot;; it must be {}</source>
        <translation>la línea {} es «{}»; debe ser {}</translation>
    </message>
    <message>
        <source>a vertex with three numbers</source>
        <translation>un vértice con tres números</translation>
    </message>
    <message>
        <source>the third vertex of a triangle</source>
        <translation>el tercer vértice de un triángulo</translation>
    </message>
    <message>
        <source>it is cut off: a text STL file ends with &quot;endsolid&quot;</source>
        <translation>está truncado: un archivo STL de texto termina con «endsolid»</translation>
    </message>
    <message>
        <source>it is not an STL file</source>
        <translation>no es un archivo STL</translation>
    </message>
    <message>
        <source>it is cut off or damaged: its header promises {} triangles, and it has room for {}</source>
        <translation>está truncado o dañado: su cabecera anuncia {} triángulos y solo caben {}</translation>
    </message>
    <message>
        <source>it is not a PLY file</source>
        <translation>no es un archivo PLY</translation>
    </message>
    <message>
        <source>its header is damaged at &quot;{}&quot;</source>
        <translation>su cabecera está dañada en «{}»</translation>
    </message>
    <message>
        <source>it is not a text file, as an OBJ file must be</source>
        <translation>no es un archivo de texto, como debe serlo un archivo OBJ</translation>
    </message>
    <message>
        <source>a face with at least three vertex numbers</source>
        <translation>una cara con al menos tres números de vértice</translation>
    </message>
    <message>
        <source>it has no faces</source>
        <translation>no tiene caras</translation>
    </message>
    <message>
        <source>it is damaged or not a mesh: {}</source>
        <translation>está dañado o no es una malla: {}</translation>
    </message>
    <message>
        <source>it is damaged: a vertex is infinite or not a number</source>
        <translation>está dañado: un vértice es infinito o no es un número</translation>
    </message>
    <message>
        <source>it has no triangles; export it with its faces</source>
        <translation>no tiene triángulos; expórtelo con sus caras</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Vértices</translation>
    </message>
    <message>
        <source>In order around it. The edges must not cross.</source>
        <translation>En orden a su alrededor. Los lados no deben cruzarse.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>The path of the brush.</source>
        <translation>El recorrido del pincel.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Lowest corner</source>
        <translation>Esquina inferior</translation>
    </message>
    <message>
        <source>Highest corner</source>
        <translation>Esquina superior</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>Tapa</translation>
    </message>
    <message>
        <source>Closes the top of the tank.</source>
        <translation>Cierra el tanque por arriba.</translation>
    </message>
    <message>
        <source>One end</source>
        <translation>Un extremo</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>Otro extremo</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Multiplies its size, about its origin.</source>
        <translation>Multiplica su tamaño respecto a su origen.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Estiramiento</translation>
    </message>
    <message>
        <source>Does so for each axis alone, with y up.</source>
        <translation>Lo mismo para cada eje por separado, con y hacia arriba.</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>Interior</source>
        <translation>Interior</translation>
    </message>
    <message>
        <source>VTK, VTU, bgeo, PLY, CSV or XYZ.</source>
        <translation>VTK, VTU, bgeo, PLY, CSV o XYZ.</translation>
    </message>
    <message>
        <source>Poured at</source>
        <translation>Vertido en</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>The y of the water&apos;s surface.</source>
        <translation>La coordenada y de la superficie del agua.</translation>
    </message>
    <message>
        <source>the scene needs a buffer of {}, and the GPU allows {}; use a coarser resolution or mesh, or simulate on the CPU</source>
        <translation>la escena necesita un búfer de {} y la GPU permite {}; use una resolución o una malla más gruesa, o simule en la CPU</translation>
    </message>
    <message>
        <source>the GPU path needs OpenGL 4.3 with compute shaders, and none was found; install the graphics card&apos;s driver with its EGL library, or simulate on the CPU (--device cpu)</source>
        <translation>el cálculo en GPU necesita OpenGL 4.3 con sombreadores de cómputo, y no se encontró; instale el controlador de la tarjeta gráfica con su biblioteca EGL, o simule en la CPU (--device cpu)</translation>
    </message>
    <message>
        <source>pictures need OpenGL 3.3 through EGL, and none was found; on Debian or Ubuntu install it with &apos;sudo apt install libegl1 libegl-mesa0 libgl1-mesa-dri&apos;, or export no video or frames</source>
        <translation>las imágenes necesitan OpenGL 3.3 mediante EGL, y no se encontró; en Debian o Ubuntu instálelo con &apos;sudo apt install libegl1 libegl-mesa0 libgl1-mesa-dri&apos;, o no exporte vídeo ni fotogramas</translation>
    </message>
    <message>
        <source>an unnamed renderer</source>
        <translation>un renderizador sin nombre</translation>
    </message>
    <message>
        <source>OpenGL cannot draw a picture of {}x{} here; choose a smaller size</source>
        <translation>OpenGL no puede dibujar aquí una imagen de {}x{}; elija un tamaño menor</translation>
    </message>
    <message>
        <source>the shader {} is not built in</source>
        <translation>el sombreador {} no está incluido</translation>
    </message>
    <message>
        <source>the graphics driver rejected the shader {}: {}{}</source>
        <translation>el controlador gráfico rechazó el sombreador {}: {}{}</translation>
    </message>
    <message>
        <source>the GPU&apos;s memory ran out; use fewer particles, or simulate on the CPU</source>
        <translation>se agotó la memoria de la GPU; use menos partículas o simule en la CPU</translation>
    </message>
    <message>
        <source>the graphics driver reported the error {:#06x}; simulate on the CPU</source>
        <translation>el controlador gráfico notificó el error {:#06x}; simule en la CPU</translation>
    </message>
    <message>
        <source>the GPU&apos;s buffers hold at most {} particles; use fewer, or simulate on the CPU</source>
        <translation>en los búferes de la GPU caben como máximo {} partículas; use menos o simule en la CPU</translation>
    </message>
    <message>
        <source>the GPU stopped answering during a pressure solve</source>
        <translation>la GPU dejó de responder mientras resolvía la presión</translation>
    </message>
    <message>
        <source>forces</source>
        <translation>fuerzas</translation>
    </message>
    <message>
        <source>pressure</source>
        <translation>presión</translation>
    </message>
    <message>
        <source>viscosity</source>
        <translation>viscosidad</translation>
    </message>
    <message>
        <source>{} is a software renderer, not a GPU. The CPU path is faster.</source>
        <translation>{} es un renderizador por software, no una GPU. La CPU es más rápida.</translation>
    </message>
    <message>
        <source>{}; simulate it on the CPU</source>
        <translation>{}; simúlela en la CPU</translation>
    </message>
    <message>
        <source>the GPU path lacks the 2D engines, and this scene is 2D</source>
        <translation>el cálculo en GPU carece de los motores 2D, y esta escena es 2D</translation>
    </message>
    <message>
        <source>{} allows {} storage buffers in a shader, and the GPU path needs {}; simulate on the CPU</source>
        <translation>{} permite {} búferes de almacenamiento por sombreador, y el cálculo en GPU necesita {}; simule en la CPU</translation>
    </message>
    <message>
        <source>{} particles need about {} on the GPU, and {} {}; use a coarser resolution, or simulate on the CPU</source>
        <translation>{} partículas necesitan unos {} en la GPU, y {} {}; use una resolución más gruesa o simule en la CPU</translation>
    </message>
    <message>
        <source>has buffers for {}</source>
        <translation>tiene búferes para {}</translation>
    </message>
    <message>
        <source>has {} free</source>
        <translation>tiene {} libres</translation>
    </message>
    <message>
        <source>solids</source>
        <translation>sólidos</translation>
    </message>
    <message>
        <source>advection</source>
        <translation>advección</translation>
    </message>
    <message>
        <source>assembly</source>
        <translation>ensamblaje</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>marcadores</translation>
    </message>
    <message>
        <source>diffusion</source>
        <translation>difusión</translation>
    </message>
    <message>
        <source>measuring</source>
        <translation>medición</translation>
    </message>
    <message>
        <source>An inflow had no way out, so it was shut for as long as that lasted.</source>
        <translation>Una entrada no tenía salida, así que se cerró mientras duró esa situación.</translation>
    </message>
    <message>
        <source>A moving solid changed the size of a sealed pocket, so fluid was lost or made there.</source>
        <translation>Un sólido móvil cambió el tamaño de una cavidad cerrada, así que allí se perdió o se creó fluido.</translation>
    </message>
    <message>
        <source>cannot write {}: {}</source>
        <translation>no se puede escribir {}: {}</translation>
    </message>
    <message>
        <source>{} has {} of the {} lines that the run had written</source>
        <translation>{} tiene {} de las {} líneas que había escrito la ejecución</translation>
    </message>
    <message>
        <source>integrate</source>
        <translation>integración</translation>
    </message>
    <message>
        <source>contacts</source>
        <translation>contactos</translation>
    </message>
    <message>
        <source>Stiff springs or taut rods make the steps very short. The integrator implicit would be faster.</source>
        <translation>Los resortes rígidos o las varillas tensas acortan mucho los pasos. El integrador implícito sería más rápido.</translation>
    </message>
    <message>
        <source>A rod&apos;s length was off by {:.0f}%. Use a shorter step, more feedback, or masses that differ less.</source>
        <translation>La longitud de una varilla se desvió un {:.0f} %. Use un paso más corto, más realimentación o masas más parecidas.</translation>
    </message>
    <message>
        <source>explicit Euler follows the tangent, so it overshoots every swing and adds energy with each step. A shorter step only puts that off; use the integrator rk4 or implicit</source>
        <translation>el método de Euler explícito sigue la tangente, así que se pasa en cada oscilación y añade energía en cada paso. Un paso más corto solo lo retrasa; use el integrador RK4 o el implícito</translation>
    </message>
    <message>
        <source>the midpoint method adds energy to vibrations that are fast for its step; use a shorter time step, or the integrator rk4 or implicit</source>
        <translation>el método del punto medio añade energía a las vibraciones que son rápidas para su paso; use un paso de tiempo más corto, o el integrador RK4 o el implícito</translation>
    </message>
    <message>
        <source>the step is too long for the stiffest spring or the tautest rod; use a shorter time step, or the integrator implicit</source>
        <translation>el paso es demasiado largo para el resorte más rígido o la varilla más tensa; use un paso de tiempo más corto o el integrador implícito</translation>
    </message>
    <message>
        <source>the step is too long for how fast the links turn; use a shorter time step</source>
        <translation>el paso es demasiado largo para la rapidez con que giran los enlaces; use un paso de tiempo más corto</translation>
    </message>
    <message>
        <source>the motion blew up at {:.4g} s: {}</source>
        <translation>el movimiento divergió a los {:.4g} s: {}</translation>
    </message>
    <message>
        <source>meshing</source>
        <translation>mallado</translation>
    </message>
    <message>
        <source>line {} is not as the run wrote it</source>
        <translation>la línea {} no está como la escribió la ejecución</translation>
    </message>
    <message>
        <source>it lacks the array {} that the run wrote</source>
        <translation>le falta la matriz {} que escribió la ejecución</translation>
    </message>
    <message>
        <source>{} is not a run&apos;s folder: it has no scene.json</source>
        <translation>{} no es la carpeta de una ejecución: no tiene scene.json</translation>
    </message>
    <message>
        <source>{} has no frames to replay; a run keeps them with --export video,{}</source>
        <translation>{} no tiene fotogramas que repetir; una ejecución los guarda con --export video,{}</translation>
    </message>
    <message>
        <source>the key &quot;{}&quot; appears twice in one object; keep one</source>
        <translation>la clave «{}» aparece dos veces en un objeto; deje solo una</translation>
    </message>
    <message>
        <source>an object has over {} keys</source>
        <translation>un objeto tiene más de {} claves</translation>
    </message>
    <message>
        <source>line {}, column {}: {}</source>
        <translation>línea {}, columna {}: {}</translation>
    </message>
    <message>
        <source>brackets are nested more than {} deep</source>
        <translation>hay más de {} niveles de llaves o corchetes</translation>
    </message>
    <message>
        <source>string literal</source>
        <translation>un texto entre comillas</translation>
    </message>
    <message>
        <source>end of input</source>
        <translation>el final del texto</translation>
    </message>
    <message>
        <source>&apos;[&apos;, &apos;{&apos;, or a literal</source>
        <translation>&apos;[&apos;, &apos;{&apos; o un valor</translation>
    </message>
    <message>
        <source>; expected {}</source>
        <translation>; se esperaba {}</translation>
    </message>
    <message>
        <source>the text ends too early; a closing bracket or quote is missing</source>
        <translation>el texto termina antes de tiempo; falta cerrar una llave, un corchete o unas comillas</translation>
    </message>
    <message>
        <source>remove the comma before this &apos;{}&apos;</source>
        <translation>quite la coma que precede a este «{}»</translation>
    </message>
    <message>
        <source>text and keys need straight double quotes</source>
        <translation>los textos y las claves necesitan comillas dobles rectas</translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>este texto no es UTF-8; guarde el archivo como UTF-8</translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation>este número es demasiado grande</translation>
    </message>
    <message>
        <source>write a backslash in text as \\ or use /</source>
        <translation>en un texto, escriba la barra invertida como \\ o use /</translation>
    </message>
    <message>
        <source>this is not valid JSON near &apos;{}&apos;{}</source>
        <translation>el JSON no es válido cerca de «{}»{}</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>no es un archivo de texto</translation>
    </message>
    <message>
        <source>of &quot;{}&quot;{}</source>
        <translation>de «{}»{}</translation>
    </message>
    <message>
        <source>is {}; it must be after the one before, {}</source>
        <translation>es {}; debe ser posterior al anterior, {}</translation>
    </message>
    <message>
        <source>is missing; it must be {}, in m</source>
        <translation>falta; debe ser {}, en m</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;</source>
        <translation>es «{}»</translation>
    </message>
    <message>
        <source>{}; it must be the name of a solid, and none has one</source>
        <translation>{}; debe ser el nombre de un sólido, y ninguno tiene nombre</translation>
    </message>
    <message>
        <source>{}; it must be the name of a solid: {}</source>
        <translation>{}; debe ser el nombre de un sólido: {}</translation>
    </message>
    <message>
        <source>gives a second column called &quot;{}&quot;; choose another</source>
        <translation>da una segunda columna llamada «{}»; elija otro</translation>
    </message>
    <message>
        <source>moves nothing; it needs keys, a file, a sine or a spin</source>
        <translation>no mueve nada; necesita claves, un archivo, una sinusoide o una rotación</translation>
    </message>
    <message>
        <source>is zero; it must point where the jet goes</source>
        <translation>es cero; debe apuntar hacia donde va el chorro</translation>
    </message>
    <message>
        <source>is {}; it must be after start, {}</source>
        <translation>es {}; debe ser posterior a start, {}</translation>
    </message>
    <message>
        <source>has {} entries; the limit is {}</source>
        <translation>tiene {} entradas; el límite es {}</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, which is already taken</source>
        <translation>es «{}», que ya está en uso</translation>
    </message>
    <message>
        <source>The name of a particle or a solid. Without one, this end is fixed at its point.</source>
        <translation>El nombre de una partícula o de un sólido. Sin él, este extremo queda fijo en su punto.</translation>
    </message>
    <message>
        <source>Where this end is at the start. On a solid, by default its centre of mass.</source>
        <translation>Dónde está este extremo al inicio. En un sólido, por defecto su centro de masas.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>From point</source>
        <translation>Punto inicial</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>To point</source>
        <translation>Punto final</translation>
    </message>
    <message>
        <source>Pinned to</source>
        <translation>Fijado a</translation>
    </message>
    <message>
        <source>The name of a solid. Without one the pins stay put.</source>
        <translation>El nombre de un sólido. Sin él, las fijaciones no se mueven.</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>Integrador</translation>
    </message>
    <message>
        <source>The first three are explicit, of order 1, 2 and 4, and Euler gains energy. Implicit loses energy, and is stable for stiff cloth and long chains.</source>
        <translation>Los tres primeros son explícitos, de orden 1, 2 y 4, y Euler gana energía. El implícito pierde energía y es estable con telas rígidas y cadenas largas.</translation>
    </message>
    <message>
        <source>Constraint feedback</source>
        <translation>Realimentación</translation>
    </message>
    <message>
        <source>How fast drift is taken back, per step. At 0, rods grow.</source>
        <translation>Con qué rapidez se corrige la deriva de las restricciones, por paso. Con 0, las varillas se alargan.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Makes it a free body.</source>
        <translation>Lo convierte en un cuerpo libre.</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fijo</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centro de masas</translation>
    </message>
    <message>
        <source>In the shape&apos;s own frame. By default the middle of its area.</source>
        <translation>En el sistema propio de la forma. Por defecto, el centroide de su área.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Of a free body&apos;s centre of mass, at the start.</source>
        <translation>Del centro de masas de un cuerpo libre, al inicio.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Velocidad angular</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient. Between two solids, the geometric mean of theirs counts.</source>
        <translation>Coeficiente de Coulomb. Entre dos sólidos cuenta la media geométrica de los suyos.</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitución</translation>
    </message>
    <message>
        <source>The share of its speed that a bounce keeps. Between two solids, the greater counts.</source>
        <translation>La fracción de rapidez que se conserva en un rebote. Entre dos sólidos cuenta la mayor.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Of all of it.</source>
        <translation>Del conjunto.</translation>
    </message>
    <message>
        <source>Of a particle, for contact and for the fluid&apos;s drag.</source>
        <translation>De una partícula, para el contacto y el arrastre del fluido.</translation>
    </message>
    <message>
        <source>At the start.</source>
        <translation>Al inicio.</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coef. de arrastre</translation>
    </message>
    <message>
        <source>Of a particle in the fluid.</source>
        <translation>De una partícula en el fluido.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Red, green and blue.</source>
        <translation>Rojo, verde y azul.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>The force for each metre of stretch.</source>
        <translation>La fuerza por cada metro de alargamiento.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguamiento</translation>
    </message>
    <message>
        <source>The force for each m/s at which it stretches.</source>
        <translation>La fuerza por cada m/s de velocidad de alargamiento.</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Longitud natural</translation>
    </message>
    <message>
        <source>By default the length at the start.</source>
        <translation>Por defecto, la longitud inicial.</translation>
    </message>
    <message>
        <source>The name of a particle.</source>
        <translation>El nombre de una partícula.</translation>
    </message>
    <message>
        <source>Via</source>
        <translation>Vértice</translation>
    </message>
    <message>
        <source>The particle at the corner.</source>
        <translation>La partícula del vértice.</translation>
    </message>
    <message>
        <source>The torque for each radian.</source>
        <translation>El par por cada radián.</translation>
    </message>
    <message>
        <source>The torque for each radian per second.</source>
        <translation>El par por cada radián por segundo.</translation>
    </message>
    <message>
        <source>Rest angle</source>
        <translation>Ángulo de reposo</translation>
    </message>
    <message>
        <source>Of the turn to the left at the corner: 0 is straight. By default that at the start.</source>
        <translation>Del giro a la izquierda en el vértice: 0 es recto, sin giro. Por defecto, el inicial.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>A pin holds a point, and a rod a distance. On a circle or a line the point slides.</source>
        <translation>Una fijación mantiene un punto, y una varilla una distancia. En un círculo o una recta el punto desliza.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>The name of a particle or a solid.</source>
        <translation>El nombre de una partícula o de un sólido.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Where a solid is held, at the start. By default at its centre of mass.</source>
        <translation>Por dónde se sujeta un sólido, al inicio. Por defecto, por su centro de masas.</translation>
    </message>
    <message>
        <source>The circle passes through the object.</source>
        <translation>El círculo pasa por el objeto.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Any length but zero. The line passes through the object.</source>
        <translation>De cualquier longitud salvo cero. La recta pasa por el objeto.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Eslabones</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>A chain that is longer than its span starts as a V.</source>
        <translation>Una cadena más larga que su vano empieza en forma de V.</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>recta</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Ahusamiento</translation>
    </message>
    <message>
        <source>The last particle&apos;s mass over the first one&apos;s.</source>
        <translation>La masa de la última partícula dividida por la de la primera.</translation>
    </message>
    <message>
        <source>Pinned ends</source>
        <translation>Extremos fijos</translation>
    </message>
    <message>
        <source>Of each link, which makes it a spring.</source>
        <translation>De cada eslabón, que pasa a ser un resorte.</translation>
    </message>
    <message>
        <source>rods</source>
        <translation>varillas</translation>
    </message>
    <message>
        <source>Bending</source>
        <translation>Flexión</translation>
    </message>
    <message>
        <source>Of an angular spring at each joint, which pulls it straight.</source>
        <translation>De un resorte angular en cada articulación, que la endereza.</translation>
    </message>
    <message>
        <source>Each spring&apos;s damping over its stiffness.</source>
        <translation>El amortiguamiento de cada resorte dividido por su rigidez.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Of particles.</source>
        <translation>De partículas.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijación</translation>
    </message>
    <message>
        <source>Of each structural spring, along a row or a column.</source>
        <translation>De cada resorte estructural, a lo largo de una fila o una columna.</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>Cizalla</translation>
    </message>
    <message>
        <source>The diagonal springs&apos; stiffness, as a share of that.</source>
        <translation>La rigidez de los resortes diagonales, como fracción de aquella.</translation>
    </message>
    <message>
        <source>That share for the springs that skip a particle.</source>
        <translation>Esa fracción para los resortes que se saltan una partícula.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>A fluid is that of the grid engine. By default there is one if the scene has a material, fluids, patches or emitters.</source>
        <translation>El fluido es el del motor de rejilla. Por defecto lo hay si la escena tiene un material, fluidos, parches o emisores.</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Acoplamiento</translation>
    </message>
    <message>
        <source>Without it, bodies still stir the fluid, but nothing feels the fluid.</source>
        <translation>Sin él, los cuerpos siguen agitando el fluido, pero nada siente el fluido.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastre</translation>
    </message>
    <message>
        <source>The rate at which everything but the fluid slows down.</source>
        <translation>La tasa a la que se frena todo salvo el fluido.</translation>
    </message>
    <message>
        <source>is the same as from; give another point, or a length</source>
        <translation>es igual que from; indique otro punto o una longitud</translation>
    </message>
    <message>
        <source>is {}; it must be at least the span, {:.10g}</source>
        <translation>es {}; debe ser al menos el vano, {:.10g}</translation>
    </message>
    <message>
        <source>is more than the span, which one link cannot be</source>
        <translation>es mayor que el vano, lo que no es posible con un solo eslabón</translation>
    </message>
    <message>
        <source>leaves no slack between two pins, so the rods would need an endless force; make it more than {:.4g}, or give a stiffness</source>
        <translation>no deja holgura entre dos fijaciones, así que las varillas necesitarían una fuerza infinita; hágala mayor que {:.4g} o indique una rigidez</translation>
    </message>
    <message>
        <source>must be above min on both axes</source>
        <translation>debe ser mayor que min en ambos ejes</translation>
    </message>
    <message>
        <source>lies on the corner, so there is no angle</source>
        <translation>está sobre el vértice, así que no hay ángulo</translation>
    </message>
    <message>
        <source>lies on the other end; a rod needs a length</source>
        <translation>está sobre el otro extremo; una varilla necesita una longitud</translation>
    </message>
    <message>
        <source>is missing; it must be the name of a particle or a solid</source>
        <translation>falta; debe ser el nombre de una partícula o de un sólido</translation>
    </message>
    <message>
        <source>lies on the object, so the circle has no radius</source>
        <translation>está sobre el objeto, así que el círculo no tiene radio</translation>
    </message>
    <message>
        <source>is zero; it must point along the line</source>
        <translation>es cero; debe apuntar a lo largo de la recta</translation>
    </message>
    <message>
        <source>is true; only the grid engine has erasers</source>
        <translation>es true; solo el motor de rejilla tiene borradores</translation>
    </message>
    <message>
        <source>is for a free body, which needs a density</source>
        <translation>es para un cuerpo libre, que necesita una densidad</translation>
    </message>
    <message>
        <source>is given as well as a density; keep one of them</source>
        <translation>se indica junto con una densidad; deje solo uno de los dos</translation>
    </message>
    <message>
        <source>is &quot;cells&quot;; a free body needs &quot;cut&quot;</source>
        <translation>es &quot;cells&quot;; un cuerpo libre necesita &quot;cut&quot;</translation>
    </message>
    <message>
        <source>makes a free body, which must be a box, a circle or a polygon</source>
        <translation>crea un cuerpo libre, que debe ser una caja, un círculo o un polígono</translation>
    </message>
    <message>
        <source>must be pose or velocity for a particle</source>
        <translation>debe ser pose o velocity para una partícula</translation>
    </message>
    <message>
        <source>is given as well as a particle; keep one of them</source>
        <translation>se indica junto con una partícula; deje solo uno de los dos</translation>
    </message>
    <message>
        <source>is already taken among the {}</source>
        <translation>ya está en uso en {}</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, and there is no solid of that name</source>
        <translation>es «{}», y no hay ningún sólido con ese nombre</translation>
    </message>
    <message>
        <source>; the chain has &quot;{0}.0&quot; to &quot;{0}.{1}&quot;</source>
        <translation>; la cadena tiene de «{0}.0» a «{0}.{1}»</translation>
    </message>
    <message>
        <source>; the cloth has &quot;{0}.0.0&quot; to &quot;{0}.{1}.{2}&quot;</source>
        <translation>; la tela tiene de «{0}.0.0» a «{0}.{1}.{2}»</translation>
    </message>
    <message>
        <source>; did you mean &quot;{}&quot;?</source>
        <translation>; ¿quiso decir «{}»?</translation>
    </message>
    <message>
        <source>is missing; it must be the name of a particle</source>
        <translation>falta; debe ser el nombre de una partícula</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, and there is no particle of that name{}</source>
        <translation>es «{}», y no hay ninguna partícula con ese nombre{}</translation>
    </message>
    <message>
        <source>is missing; name a particle or a solid, or give a fixed point as {}</source>
        <translation>falta; nombre una partícula o un sólido, o indique un punto fijo en {}</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, and there is no particle or solid of that name{}</source>
        <translation>es «{}», y no hay ninguna partícula ni sólido con ese nombre{}</translation>
    </message>
    <message>
        <source>is given for a particle, which has only one point</source>
        <translation>se indica para una partícula, que solo tiene un punto</translation>
    </message>
    <message>
        <source>is the same object as from; a link joins two</source>
        <translation>es el mismo objeto que from; un enlace une dos</translation>
    </message>
    <message>
        <source>come to {} with those of the chains and cloths; the limit is {}</source>
        <translation>suman {} con las de las cadenas y las telas; el límite es {}</translation>
    </message>
    <message>
        <source>is empty; the scene needs a particle, a chain, a cloth, a solid or a fluid</source>
        <translation>está vacío; la escena necesita una partícula, una cadena, una tela, un sólido o un fluido</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>90 starts at rest, at one end.</source>
        <translation>Con 90 empieza en reposo, en un extremo.</translation>
    </message>
    <message>
        <source>Shift amplitude</source>
        <translation>Amplitud lineal</translation>
    </message>
    <message>
        <source>Turn amplitude</source>
        <translation>Amplitud angular</translation>
    </message>
    <message>
        <source>A CSV file with time and any of x, y, z, rx, ry, rz.</source>
        <translation>Un archivo CSV con time y cualquiera de x, y, z, rx, ry, rz.</translation>
    </message>
    <message>
        <source>A steady turn about this vector.</source>
        <translation>Un giro constante en torno a este vector.</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivote</translation>
    </message>
    <message>
        <source>The point of the world that it turns about. By default the solid&apos;s position.</source>
        <translation>El punto del mundo en torno al que gira. Por defecto, la posición del sólido.</translation>
    </message>
    <message>
        <source>line {}: {} is {}, which is too large</source>
        <translation>línea {}: {} es {}, que es demasiado grande</translation>
    </message>
    <message>
        <source>line {}: time is {} s after {} s; it must rise from row to row</source>
        <translation>línea {}: el tiempo es {} s después de {} s; debe crecer de fila en fila</translation>
    </message>
    <message>
        <source>is {}; it must be above min, {}, on every axis</source>
        <translation>es {}; debe ser mayor que min, {}, en todos los ejes</translation>
    </message>
    <message>
        <source>is the same as from; it must be the other end</source>
        <translation>es igual que from; debe ser el otro extremo</translation>
    </message>
    <message>
        <source>is &quot;tank&quot;, which {} cannot be; use a box or a closed mesh</source>
        <translation>es &quot;tank&quot;, lo que {} no puede ser; use una caja o una malla cerrada</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, which is open or hollow and so has no volume; {} needs a closed mesh</source>
        <translation>es «{}», que es una malla abierta o hueca y no tiene volumen; {} necesita una malla cerrada</translation>
    </message>
    <message>
        <source>is &quot;fill&quot;, which only a fluid can be</source>
        <translation>es &quot;fill&quot;, lo que solo puede ser un fluido</translation>
    </message>
    <message>
        <source>is &quot;particles&quot;, which only a fluid can be</source>
        <translation>es &quot;particles&quot;, lo que solo puede ser un fluido</translation>
    </message>
    <message>
        <source>{} kg/m^3, {} Pa s and {} N/m</source>
        <translation>{} kg/m^3, {} Pa s y {} N/m</translation>
    </message>
    <message>
        <source>a fluid</source>
        <translation>un fluido</translation>
    </message>
    <message>
        <source>has a position or rotation, which a fill cannot have; give its point and level in the world</source>
        <translation>tiene posición o rotación, lo que un llenado no admite; indique su punto y su nivel en coordenadas del mundo</translation>
    </message>
    <message>
        <source>a free body</source>
        <translation>un cuerpo libre</translation>
    </message>
    <message>
        <source>needs either a radius, or a width and a height</source>
        <translation>necesita un radio, o bien una anchura y una altura</translation>
    </message>
    <message>
        <source>needs either a speed or a flow_rate</source>
        <translation>necesita una rapidez (speed) o un caudal (flow_rate)</translation>
    </message>
    <message>
        <source>would reach {:.3g} m/s, and the limit is {}; a flow_rate is in m^3/s</source>
        <translation>alcanzaría {:.3g} m/s, y el límite es {}; el caudal (flow_rate) va en m^3/s</translation>
    </message>
    <message>
        <source>a sink</source>
        <translation>un sumidero</translation>
    </message>
    <message>
        <source>is missing or empty; a scene needs a fluid or an emitter to simulate</source>
        <translation>falta o está vacío; una escena necesita un fluido o un emisor que simular</translation>
    </message>
    <message>
        <source>is given as well as spacing; keep one of them</source>
        <translation>se indica junto con spacing; deje solo uno de los dos</translation>
    </message>
    <message>
        <source>is the camera&apos;s own position; it must be somewhere else</source>
        <translation>es la posición de la propia cámara; debe estar en otro lugar</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>la escena</translation>
    </message>
    <message>
        <source>is {}; it must be an object in braces</source>
        <translation>es {}; debe ser un objeto entre llaves</translation>
    </message>
    <message>
        <source>is missing; it must be {}</source>
        <translation>falta; debe ser {}</translation>
    </message>
    <message>
        <source>is {}; it must be {}</source>
        <translation>es {}; debe ser {}</translation>
    </message>
    <message>
        <source>is not a known key; did you mean &quot;{}&quot;?</source>
        <translation>no es una clave conocida; ¿quiso decir «{}»?</translation>
    </message>
    <message>
        <source>is not a known key; the keys here are {}</source>
        <translation>no es una clave conocida; las claves aquí son {}</translation>
    </message>
    <message>
        <source>is {}; it must be a list in square brackets</source>
        <translation>es {}; debe ser una lista entre corchetes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Needed only to refer to it.</source>
        <translation>Solo hace falta para referirse al objeto.</translation>
    </message>
    <message>
        <source>Moves the shape, after the rotation.</source>
        <translation>Desplaza la forma, después de la rotación.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Turns the shape about x, then y, then z, through its origin.</source>
        <translation>Gira la forma en torno a x, luego y, luego z, por su origen.</translation>
    </message>
    <message>
        <source>At rest.</source>
        <translation>En reposo.</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viscosidad</translation>
    </message>
    <message>
        <source>Dynamic viscosity: 0.001 for water, 10 for honey.</source>
        <translation>Viscosidad dinámica: 0,001 para el agua, 10 para la miel.</translation>
    </message>
    <message>
        <source>Surface tension</source>
        <translation>Tensión superficial</translation>
    </message>
    <message>
        <source>Against air: 0.073 for water. It is left out where it is too weak to matter.</source>
        <translation>Frente al aire: 0,073 para el agua. Se omite cuando es demasiado débil para influir.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Adhesion</source>
        <translation>Adhesión</translation>
    </message>
    <message>
        <source>Surface tension x (1 + cos contact angle): 0 repels the liquid, and twice its surface tension is wetted fully. By default the surface tension, for 90 degrees.</source>
        <translation>Tensión superficial × (1 + coseno del ángulo de contacto): 0 repele el líquido, y con el doble de su tensión superficial se moja por completo. Por defecto, la tensión superficial, que da 90 grados.</translation>
    </message>
    <message>
        <source>Of a free body at the start.</source>
        <translation>De un cuerpo libre, al inicio.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Factor</translation>
    </message>
    <message>
        <source>Multiplies the speed or flow rate.</source>
        <translation>Multiplica la rapidez o el caudal.</translation>
    </message>
    <message>
        <source>The middle of the opening.</source>
        <translation>El centro de la abertura.</translation>
    </message>
    <message>
        <source>Of the jet; any length but zero.</source>
        <translation>Del chorro; de cualquier longitud salvo cero.</translation>
    </message>
    <message>
        <source>Of a round opening.</source>
        <translation>De una abertura redonda.</translation>
    </message>
    <message>
        <source>not round</source>
        <translation>no es redonda</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>The level side of a rectangular opening; along x for an upright jet.</source>
        <translation>El lado horizontal de una abertura rectangular; a lo largo de x en un chorro vertical.</translation>
    </message>
    <message>
        <source>round</source>
        <translation>redonda</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Its other side.</source>
        <translation>Su otro lado.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>At the opening. Give this or the flow rate.</source>
        <translation>En la abertura. Indique esto o el caudal.</translation>
    </message>
    <message>
        <source>Flow rate</source>
        <translation>Caudal</translation>
    </message>
    <message>
        <source>Through the opening.</source>
        <translation>A través de la abertura.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>When the flow begins.</source>
        <translation>Cuándo empieza el flujo.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>When it ends. By default never.</source>
        <translation>Cuándo termina. Por defecto, nunca.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>Heads its columns.</source>
        <translation>Encabeza sus columnas.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>The name of the solid that it measures or rides on.</source>
        <translation>El nombre del sólido que mide o sobre el que va montada.</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Partícula</translation>
    </message>
    <message>
        <source>The name of the one whose pose or velocity it gives.</source>
        <translation>El nombre de aquella cuya pose o velocidad da.</translation>
    </message>
    <message>
        <source>A drop is a ball of water that appears at rest.</source>
        <translation>Una gota es una bola de agua que aparece en reposo.</translation>
    </message>
    <message>
        <source>Simulated time.</source>
        <translation>Tiempo simulado.</translation>
    </message>
    <message>
        <source>The ball&apos;s centre. By default above the rim, or under the lid.</source>
        <translation>El centro de la bola. Por defecto, sobre el borde o bajo la tapa.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>By default a fifteenth of the scene&apos;s water.</source>
        <translation>Por defecto, la quinceava parte del agua de la escena.</translation>
    </message>
    <message>
        <source>sea_water</source>
        <translation>agua de mar</translation>
    </message>
    <message>
        <source>olive_oil</source>
        <translation>aceite de oliva</translation>
    </message>
    <message>
        <source>glycerine</source>
        <translation>glicerina</translation>
    </message>
    <message>
        <source>honey</source>
        <translation>miel</translation>
    </message>
    <message>
        <source>mercury</source>
        <translation>mercurio</translation>
    </message>
    <message>
        <source>air</source>
        <translation>aire</translation>
    </message>
    <message>
        <source>is {}; it must be {}, or an object with density, viscosity and surface_tension</source>
        <translation>es {}; debe ser {}, o un objeto con density, viscosity y surface_tension</translation>
    </message>
    <message>
        <source>is given as well as file; keep one of them</source>
        <translation>se indica junto con file; deje solo uno de los dos</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>The first three are walls. What leaves by a periodic side comes in by the opposite one.</source>
        <translation>Los tres primeros son paredes. Lo que sale por un lado periódico entra por el opuesto.</translation>
    </message>
    <message>
        <source>Of a moving wall, along itself, or of the inflow.</source>
        <translation>De una pared móvil, a lo largo de sí misma, o de la entrada.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>A parabolic inflow has that velocity in its middle, and none at its ends.</source>
        <translation>Una entrada parabólica tiene esa velocidad en el centro y nula en los extremos.</translation>
    </message>
    <message>
        <source>Of the inflow, or of a wall. A wall without one lets no heat through.</source>
        <translation>De la entrada o de una pared. Una pared sin temperatura es adiabática.</translation>
    </message>
    <message>
        <source>Of the inflow.</source>
        <translation>De la entrada.</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Franjas</translation>
    </message>
    <message>
        <source>The inflow has its colour in this many stripes; 0 colours all of it.</source>
        <translation>La entrada lleva su color en este número de franjas; con 0 se colorea entera.</translation>
    </message>
    <message>
        <source>Advection</source>
        <translation>Advección</translation>
    </message>
    <message>
        <source>Limited is of second order and keeps the dye. Semi-Lagrangian blurs. A liquid has its markers instead.</source>
        <translation>La limitada es de segundo orden y conserva el tinte. La semilagrangiana difumina. Un líquido usa en su lugar sus marcadores.</translation>
    </message>
    <message>
        <source>Preconditioner</source>
        <translation>Precondicionador</translation>
    </message>
    <message>
        <source>Of the pressure solve. Multigrid is faster, the more so the more cells.</source>
        <translation>Del cálculo de la presión. El multimalla es más rápido, tanto más cuantas más celdas haya.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>The divergence that may be left, in top speeds per cell.</source>
        <translation>La divergencia que puede quedar, en velocidades máximas por celda.</translation>
    </message>
    <message>
        <source>Vorticity confinement</source>
        <translation>Confinamiento de vorticidad</translation>
    </message>
    <message>
        <source>Puts small eddies back. It is not physical: leave it at 0 to measure.</source>
        <translation>Repone los remolinos pequeños. No es físico: déjelo en 0 para medir.</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>The temperature at which the fluid starts, and has its density.</source>
        <translation>La temperatura a la que el fluido empieza y tiene su densidad.</translation>
    </message>
    <message>
        <source>Expansion</source>
        <translation>Dilatación</translation>
    </message>
    <message>
        <source>Diffusivity</source>
        <translation>Difusividad</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Enfriamiento</translation>
    </message>
    <message>
        <source>The rate at which it returns to the ambient temperature.</source>
        <translation>La tasa a la que vuelve a la temperatura ambiente.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>How much heavier black fluid is than white, as a fraction.</source>
        <translation>Cuánto más pesa el fluido negro que el blanco, como fracción.</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>Desvanecimiento</translation>
    </message>
    <message>
        <source>The rate at which it pales.</source>
        <translation>La tasa a la que palidece.</translation>
    </message>
    <message>
        <source>Red, green and blue. White is clean fluid.</source>
        <translation>Rojo, verde y azul. El blanco es fluido limpio.</translation>
    </message>
    <message>
        <source>Fluid slides along a slip wall, and sticks to a no-slip wall by its viscosity.</source>
        <translation>El fluido resbala por una pared con deslizamiento, y se adhiere por su viscosidad a una sin deslizamiento.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Cut edges follow the shape through the cells. Otherwise it takes whole cells.</source>
        <translation>Los bordes cortados siguen la forma a través de las celdas. Si no, ocupa celdas enteras.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Cuts its shape out of the fixed solids before it.</source>
        <translation>Recorta su forma de los sólidos fijos anteriores.</translation>
    </message>
    <message>
        <source>Without one it lets no heat through.</source>
        <translation>Sin temperatura es adiabático.</translation>
    </message>
    <message>
        <source>Blows the fluid along, or with a free surface pours liquid.</source>
        <translation>Impulsa el fluido o, con superficie libre, vierte líquido.</translation>
    </message>
    <message>
        <source>That it gives the fluid.</source>
        <translation>Lo que da al fluido.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Along the domain&apos;s longer side. Give this or the spacing. By default 128.</source>
        <translation>A lo largo del lado mayor del dominio. Indique esto o el espaciado. Por defecto, 128.</translation>
    </message>
    <message>
        <source>Free surface</source>
        <translation>Superficie libre</translation>
    </message>
    <message>
        <source>Liquid with empty space above it. Otherwise one fluid fills the domain. By default on if there are fluids.</source>
        <translation>Líquido con espacio vacío encima. Si no, un solo fluido llena el dominio. Por defecto se activa si hay fluidos.</translation>
    </message>
    <message>
        <source>Disturbance</source>
        <translation>Perturbación</translation>
    </message>
    <message>
        <source>Random speeds at the start, the same in every run, from which an instability can grow.</source>
        <translation>Velocidades iniciales aleatorias, iguales en cada ejecución, de las que puede crecer una inestabilidad.</translation>
    </message>
    <message>
        <source>is [{}, {}]; it must be above min, [{}, {}], on both axes</source>
        <translation>es [{}, {}]; debe ser mayor que min, [{}, {}], en ambos ejes</translation>
    </message>
    <message>
        <source>has {} corners; a polygon needs from 3 to {}</source>
        <translation>tiene {} vértices; un polígono necesita de 3 a {}</translation>
    </message>
    <message>
        <source>crosses itself, at the edges that leave its corners {} and {}; list each corner once, in order around the shape</source>
        <translation>se cruza consigo mismo, en los lados que salen de sus vértices {} y {}; indique cada vértice una vez, en orden alrededor de la forma</translation>
    </message>
    <message>
        <source>lies on one line; a polygon needs an area</source>
        <translation>está sobre una sola recta; un polígono necesita un área</translation>
    </message>
    <message>
        <source>is &quot;tank&quot;, which only a solid can be; use a box</source>
        <translation>es &quot;tank&quot;, lo que solo puede ser un sólido; use una caja</translation>
    </message>
    <message>
        <source>is empty; a stroke needs a point</source>
        <translation>está vacío; un trazo necesita un punto</translation>
    </message>
    <message>
        <source>is given for an eraser, which cannot move</source>
        <translation>se indica para un borrador, que no puede moverse</translation>
    </message>
    <message>
        <source>is &quot;cells&quot;; a solid that moves needs &quot;cut&quot;</source>
        <translation>es &quot;cells&quot;; un sólido que se mueve necesita &quot;cut&quot;</translation>
    </message>
    <message>
        <source>leaves the plane; a 2D motion has only the columns time, x, y and rz</source>
        <translation>se sale del plano; un movimiento 2D solo tiene las columnas time, x, y y rz</translation>
    </message>
    <message>
        <source>emits nothing; it needs a speed, a color or a temperature</source>
        <translation>no emite nada; necesita una rapidez, un color o una temperatura</translation>
    </message>
    <message>
        <source>is periodic, so the {} side must be too</source>
        <translation>es periódico, así que el lado opuesto ({}) también debe serlo</translation>
    </message>
    <message>
        <source>does not point into the domain, as an inflow&apos;s must</source>
        <translation>no apunta hacia dentro del dominio, como debe hacerlo la de una entrada</translation>
    </message>
    <message>
        <source>points through the wall; a moving wall slides along itself</source>
        <translation>atraviesa la pared; una pared móvil desliza a lo largo de sí misma</translation>
    </message>
    <message>
        <source>is for a side of the type moving or inflow</source>
        <translation>es para un lado de tipo pared móvil o entrada</translation>
    </message>
    <message>
        <source>is inflow, but the fluid has no way out and cannot be compressed; make another side an outflow</source>
        <translation>es una entrada, pero el fluido no tiene por dónde salir y es incompresible; convierta otro lado en una salida</translation>
    </message>
    <message>
        <source>is missing; it looks like {}, or a tank can stand for it</source>
        <translation>falta; tiene la forma {}, o puede sustituirlo un tanque</translation>
    </message>
    <message>
        <source>{} {}.</source>
        <translation>{} {}.</translation>
    </message>
    <message>
        <source>starts outside the domain</source>
        <translation>empieza fuera del dominio</translation>
    </message>
    <message>
        <source>is thinner than a cell, so the grid may miss it</source>
        <translation>tiene menos grosor que una celda, así que la rejilla puede pasarlo por alto</translation>
    </message>
    <message>
        <source>lies outside the domain</source>
        <translation>está fuera del dominio</translation>
    </message>
    <message>
        <source>is false, but there are fluids, which are liquid; in a filled domain use patches</source>
        <translation>es false, pero hay fluidos, que son líquidos; en un dominio lleno use parches</translation>
    </message>
    <message>
        <source>gives {} x {} cells of {:.3g} m</source>
        <translation>da {} × {} celdas de {:.3g} m</translation>
    </message>
    <message>
        <source>{}, which need about {} of memory, and this machine has {}; use a coarser grid</source>
        <translation>{}, que necesitan unos {} de memoria, y este equipo tiene {}; use una rejilla más gruesa</translation>
    </message>
    <message>
        <source>{}; each side needs from {} to {} cells, of 1e-07 to 10000 m</source>
        <translation>{}; cada lado necesita de {} a {} celdas, de 1e-07 a 10000 m</translation>
    </message>
    <message>
        <source>is missing; it looks like {}</source>
        <translation>falta; tiene la forma {}</translation>
    </message>
    <message>
        <source>differs from {}; a scene has one material</source>
        <translation>difiere de {}; una escena tiene un solo material</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteración</translation>
    </message>
    <message>
        <source>Density error limit</source>
        <translation>Error de densidad máx.</translation>
    </message>
    <message>
        <source>Iteration cap</source>
        <translation>Iteraciones máx.</translation>
    </message>
    <message>
        <source>A solve for pressure or viscosity stops here and warns.</source>
        <translation>El cálculo de la presión o la viscosidad se detiene aquí y avisa.</translation>
    </message>
    <message>
        <source>CFL number</source>
        <translation>Número CFL</translation>
    </message>
    <message>
        <source>The share of a spacing that the fastest particle or wave moves in a step.</source>
        <translation>La fracción del espaciado que recorre en un paso la partícula o la onda más rápida.</translation>
    </message>
    <message>
        <source>Fixed time step</source>
        <translation>Paso de tiempo fijo</translation>
    </message>
    <message>
        <source>Replaces the adaptive time step.</source>
        <translation>Sustituye al paso de tiempo adaptativo.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>A solve for pressure, viscosity or diffusion stops here and warns.</source>
        <translation>El cálculo de la presión, la viscosidad o la difusión se detiene aquí y avisa.</translation>
    </message>
    <message>
        <source>The cells that the fastest fluid crosses in a step. Use 0.9 or less to measure.</source>
        <translation>Las celdas que cruza en un paso el fluido más rápido. Use 0,9 o menos para medir.</translation>
    </message>
    <message>
        <source>Shown in the window&apos;s title.</source>
        <translation>Aparece en el título de la ventana.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>A line about the scene.</source>
        <translation>Una línea sobre la escena.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Simulated time. By default long enough for the fluid to cross the scene many times.</source>
        <translation>Tiempo simulado. Por defecto, el suficiente para que el fluido cruce la escena muchas veces.</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Escala de tiempo</translation>
    </message>
    <message>
        <source>Simulated seconds per second of video: 0.01 is slow motion.</source>
        <translation>Segundos simulados por segundo de vídeo: 0,01 es cámara lenta.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>The y axis points up.</source>
        <translation>El eje y apunta hacia arriba.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaciado</translation>
    </message>
    <message>
        <source>The side of a cell. Give this or cells.</source>
        <translation>El lado de una celda. Indique esto o las celdas.</translation>
    </message>
    <message>
        <source>Between particles at rest. Give this or particles.</source>
        <translation>Entre partículas en reposo. Indique esto o las partículas.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Sets the spacing so that the scene&apos;s water has about this many. By default 20,000.</source>
        <translation>Ajusta el espaciado para que el agua de la escena tenga aproximadamente esta cantidad. Por defecto, 20 000.</translation>
    </message>
    <message>
        <source>the built-in meshes are {}</source>
        <translation>las mallas incluidas son {}</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;: {}</source>
        <translation>es «{}»: {}</translation>
    </message>
    <message>
        <source>is {}, which needs a newer Spindrift; this one reads format {}</source>
        <translation>es {}, que necesita un Spindrift más reciente; este lee el formato {}</translation>
    </message>
    <message>
        <source>is {}; a scene starts with &quot;format&quot;: {}</source>
        <translation>es {}; una escena empieza con &quot;format&quot;: {}</translation>
    </message>
    <message>
        <source>{}: there is no such file or built-in scene; the built-in scenes are {}</source>
        <translation>{}: no existe ese archivo ni esa escena incluida; las escenas incluidas son {}</translation>
    </message>
    <message>
        <source>This scene comes from SPlisHSPlasH. Its walls, kernels and time steps are replaced by Spindrift&apos;s own.</source>
        <translation>Esta escena procede de SPlisHSPlasH. Sus paredes, núcleos y pasos de tiempo se sustituyen por los de Spindrift.</translation>
    </message>
    <message>
        <source>2D SPH (sim2D)</source>
        <translation>SPH en 2D (sim2D)</translation>
    </message>
    <message>
        <source>scripts (scriptFile)</source>
        <translation>scripts (scriptFile)</translation>
    </message>
    <message>
        <source>elasticity (elasticityMethod)</source>
        <translation>elasticidad (elasticityMethod)</translation>
    </message>
    <message>
        <source>animation fields (AnimationFields)</source>
        <translation>campos de animación (AnimationFields)</translation>
    </message>
    <message>
        <source>joints or soft bodies ({})</source>
        <translation>articulaciones o cuerpos blandos ({})</translation>
    </message>
    <message>
        <source>bodies that a script moves (isAnimated)</source>
        <translation>cuerpos movidos por un script (isAnimated)</translation>
    </message>
    <message>
        <source>this SPlisHSPlasH scene needs {}, which Spindrift does not have</source>
        <translation>esta escena de SPlisHSPlasH necesita {}, que Spindrift no tiene</translation>
    </message>
    <message>
        <source>The viscosity is taken as kinematic, which gives {:.4g} Pa s.</source>
        <translation>La viscosidad se toma como cinemática, lo que da {:.4g} Pa s.</translation>
    </message>
    <message>
        <source>The viscosity at the boundary becomes no-slip walls.</source>
        <translation>La viscosidad en el contorno se convierte en paredes sin deslizamiento.</translation>
    </message>
    <message>
        <source>The model of vorticity is left out.</source>
        <translation>Se omite el modelo de vorticidad.</translation>
    </message>
    <message>
        <source>The drag of the air is left out.</source>
        <translation>Se omite el arrastre del aire.</translation>
    </message>
    <message>
        <source>A fluid&apos;s initial spin is left out.</source>
        <translation>Se omite la rotación inicial de un fluido.</translation>
    </message>
    <message>
        <source>Dense packings become a cubic lattice.</source>
        <translation>Los empaquetamientos densos se convierten en una red cúbica.</translation>
    </message>
    <message>
        <source>{} is too thin to hold particles, and is left out.</source>
        <translation>{} es demasiado delgado para contener partículas y se omite.</translation>
    </message>
    <message>
        <source>{} is &quot;{}&quot;</source>
        <translation>{} es «{}»</translation>
    </message>
    <message>
        <source>Free bodies get Spindrift&apos;s friction, and do not bounce.</source>
        <translation>Los cuerpos libres reciben la fricción de Spindrift y no rebotan.</translation>
    </message>
    <message>
        <source>hold no water: they lie inside solids, and no emitter opens within the duration</source>
        <translation>no contiene agua: los fluidos están dentro de sólidos, y ningún emisor se abre durante la simulación</translation>
    </message>
    <message>
        <source>gives a spacing of {:.3g} m</source>
        <translation>da un espaciado de {:.3g} m</translation>
    </message>
    <message>
        <source>is {} m</source>
        <translation>es {} m</translation>
    </message>
    <message>
        <source>is {:.0f}</source>
        <translation>es {:.0f}</translation>
    </message>
    <message>
        <source>{}: {} particles and their walls need about {} of memory, and this machine has {}; use a coarser resolution</source>
        <translation>{}: {} partículas y sus paredes necesitan unos {} de memoria, y este equipo tiene {}; use una resolución más gruesa</translation>
    </message>
    <message>
        <source>{}, which leaves no particle in {:.3g} m^3 of water; use a finer resolution</source>
        <translation>{}, lo que no deja ninguna partícula en {:.3g} m^3 de agua; use una resolución más fina</translation>
    </message>
    <message>
        <source>{}, and the scene reaches {:.4g} m from the origin; the spacing must be from 1e-07 to 10000 m, and everything within {} spacings of the origin</source>
        <translation>{}, y la escena llega a {:.4g} m del origen; el espaciado debe estar entre 1e-07 y 10000 m, y todo debe quedar a menos de {} espaciados del origen</translation>
    </message>
    <message>
        <source>gives {} steps of {:.3g} s in {:.6g} s; the limit is {}</source>
        <translation>da {} pasos de {:.3g} s en {:.6g} s; el límite es {}</translation>
    </message>
    <message>
        <source>{}. Warning: {}</source>
        <translation>{}. Aviso: {}</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Particles whose colour field is below this are on the surface. Higher finds small air pockets too.</source>
        <translation>Las partículas cuyo campo de color es menor están en la superficie. Un valor mayor detecta también pequeñas bolsas de aire.</translation>
    </message>
    <message>
        <source>Grid scale</source>
        <translation>Escala de rejilla</translation>
    </message>
    <message>
        <source>Cell size in particle radii: 0.5 is fine, 2 is fast.</source>
        <translation>Tamaño de celda en radios de partícula: 0,5 es fino, 2 es rápido.</translation>
    </message>
    <message>
        <source>Rebuild interval</source>
        <translation>Reconstruir cada</translation>
    </message>
    <message>
        <source>The window rebuilds the surface once in this many frames. Exports rebuild every frame.</source>
        <translation>La ventana reconstruye la superficie una vez cada tantos fotogramas. Al exportar se reconstruye en todos.</translation>
    </message>
    <message>
        <source>Where the camera stands. By default it frames the scene.</source>
        <translation>Dónde está la cámara. Por defecto encuadra la escena.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>What it looks at. By default the middle of the scene.</source>
        <translation>Hacia dónde mira. Por defecto, al centro de la escena.</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Campo de visión</translation>
    </message>
    <message>
        <source>From the bottom of the picture to the top.</source>
        <translation>De la parte inferior de la imagen a la superior.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Draws the particles, the water&apos;s surface, or both.</source>
        <translation>Dibuja las partículas, la superficie del agua o ambas.</translation>
    </message>
    <message>
        <source>Surface look</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Deep colour, clear like glass, or coloured by the field.</source>
        <translation>De color intenso, transparente como el vidrio o coloreada según el campo.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Colorear por</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>Mapa de colores</translation>
    </message>
    <message>
        <source>In each one the lightness rises with the value.</source>
        <translation>En todos, la luminosidad crece con el valor.</translation>
    </message>
    <message>
        <source>Lowest value</source>
        <translation>Valor mínimo</translation>
    </message>
    <message>
        <source>At the dark end of the colour map, in the field&apos;s unit.</source>
        <translation>En el extremo oscuro del mapa de colores, en la unidad del campo.</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>Valor máximo</translation>
    </message>
    <message>
        <source>At the light end of the colour map, in the field&apos;s unit.</source>
        <translation>En el extremo claro del mapa de colores, en la unidad del campo.</translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Hides the water and the solids on this side of a plane.</source>
        <translation>Oculta el agua y los sólidos de este lado de un plano.</translation>
    </message>
    <message>
        <source>Cut at</source>
        <translation>Corte en</translation>
    </message>
    <message>
        <source>Where that plane crosses its axis. By default in the middle of the scene.</source>
        <translation>Dónde corta ese plano a su eje. Por defecto, en el centro de la escena.</translation>
    </message>
    <message>
        <source>See-through solids</source>
        <translation>Sólidos transparentes</translation>
    </message>
    <message>
        <source>Draws every solid like glass.</source>
        <translation>Dibuja todos los sólidos como vidrio.</translation>
    </message>
    <message>
        <source>Probes and sinks</source>
        <translation>Sondas y sumideros</translation>
    </message>
    <message>
        <source>Captions in video</source>
        <translation>Rótulos en el vídeo</translation>
    </message>
    <message>
        <source>Videos and screenshots carry the time and the colour legend.</source>
        <translation>Los vídeos y las capturas llevan el tiempo y la leyenda de colores.</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Of the picture. By default the middle of the domain.</source>
        <translation>De la imagen. Por defecto, el centro del dominio.</translation>
    </message>
    <message>
        <source>That the picture shows. By default the whole domain fits.</source>
        <translation>La que muestra la imagen. Por defecto cabe todo el dominio.</translation>
    </message>
    <message>
        <source>The dye&apos;s own colours, or a field.</source>
        <translation>Los colores del propio tinte, o un campo.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Show the velocity.</source>
        <translation>Muestran la velocidad.</translation>
    </message>
    <message>
        <source>Streamlines</source>
        <translation>Líneas de corriente</translation>
    </message>
    <message>
        <source>Follow the velocity of this instant.</source>
        <translation>Siguen la velocidad de este instante.</translation>
    </message>
    <message>
        <source>Tracers</source>
        <translation>Trazadores</translation>
    </message>
    <message>
        <source>Specks that drift with the fluid.</source>
        <translation>Motas que se dejan llevar por el fluido.</translation>
    </message>
    <message>
        <source>Tracer size</source>
        <translation>Tamaño de trazador</translation>
    </message>
    <message>
        <source>In a picture that is 720 pixels high.</source>
        <translation>En una imagen de 720 píxeles de alto.</translation>
    </message>
    <message>
        <source>Auto takes the one that suits the field.</source>
        <translation>En automático se toma el que conviene al campo.</translation>
    </message>
    <message>
        <source>Constraint forces</source>
        <translation>Fuerzas de restricción</translation>
    </message>
    <message>
        <source>Arrows show what each pin, rod, circle and line does to what it holds.</source>
        <translation>Las flechas muestran lo que cada fijación, varilla, círculo y recta ejerce sobre lo que sujeta.</translation>
    </message>
    <message>
        <source>The mesh {} measures {}, which may be 1000 times too large for the rest of the scene; if its file is in millimetres, set &quot;unit&quot;: &quot;mm&quot;.</source>
        <translation>La malla {} mide {}, quizá 1000 veces demasiado para el resto de la escena; si su archivo está en milímetros, ponga &quot;unit&quot;: &quot;mm&quot;.</translation>
    </message>
    <message>
        <source>The mesh {} measures {}, which may be 1000 times too small for the rest of the scene; check its &quot;unit&quot;.</source>
        <translation>La malla {} mide {}, quizá 1000 veces menos de lo que corresponde al resto de la escena; revise su &quot;unit&quot;.</translation>
    </message>
    <message>
        <source>The fluid {} {}.</source>
        <translation>El fluido {} {}.</translation>
    </message>
    <message>
        <source>is less than two particles across</source>
        <translation>mide menos de dos partículas de ancho</translation>
    </message>
    <message>
        <source>reaches outside the domain; that part is removed</source>
        <translation>se sale del dominio; esa parte se elimina</translation>
    </message>
    <message>
        <source>reaches through the tank&apos;s walls; that part starts outside</source>
        <translation>atraviesa las paredes del tanque; esa parte empieza fuera</translation>
    </message>
    <message>
        <source>The free body {} is less than two particles across, so its buoyancy is rough.</source>
        <translation>El cuerpo libre {} mide menos de dos partículas de ancho, así que su empuje es poco preciso.</translation>
    </message>
    <message>
        <source>The motion of {} ignores these columns: {}.</source>
        <translation>El movimiento de {} ignora estas columnas: {}.</translation>
    </message>
    <message>
        <source>The motion of {} begins at {:.6g} s, after the end.</source>
        <translation>El movimiento de {} empieza a los {:.6g} s, después del final.</translation>
    </message>
    <message>
        <source>The emitter {} is outside the domain; its water is removed.</source>
        <translation>El emisor {} está fuera del dominio; su agua se elimina.</translation>
    </message>
    <message>
        <source>The sink {} is thinner than a particle, so water can miss it.</source>
        <translation>El sumidero {} es más delgado que una partícula, así que el agua puede pasarlo de largo.</translation>
    </message>
    <message>
        <source>The drop at {:.6g} s comes after the end, {:.6g} s.</source>
        <translation>La gota de los {:.6g} s llega después del final, {:.6g} s.</translation>
    </message>
    <message>
        <source>The adhesion of {} counts as {} N/m, twice the surface tension, which wets it fully.</source>
        <translation>La adhesión de {} cuenta como {} N/m, el doble de la tensión superficial, con lo que se moja por completo.</translation>
    </message>
    <message>
        <source>The probe {} is outside the domain, where no water is.</source>
        <translation>La sonda {} está fuera del dominio, donde no hay agua.</translation>
    </message>
    <message>
        <source>The fixed time step of {} s is likely to be unstable; about {:.2g} s is safe.</source>
        <translation>Es probable que el paso de tiempo fijo de {} s sea inestable; uno de unos {:.2g} s es seguro.</translation>
    </message>
    <message>
        <source>speeds grew without bound</source>
        <translation>las velocidades crecieron sin límite</translation>
    </message>
    <message>
        <source>the water is compressed by {:.0f}%</source>
        <translation>el agua está comprimida un {:.0f} %</translation>
    </message>
    <message>
        <source>speeds reached {:.3g} m/s</source>
        <translation>las velocidades llegaron a {:.3g} m/s</translation>
    </message>
    <message>
        <source>the simulation diverged at {:.6g} s: {}; {}</source>
        <translation>la simulación divergió a los {:.6g} s: {}; {}</translation>
    </message>
    <message>
        <source>use a shorter time step, or leave it adaptive</source>
        <translation>use un paso de tiempo más corto o déjelo adaptativo</translation>
    </message>
    <message>
        <source>lower solver.cfl, and check that the water has room</source>
        <translation>reduzca solver.cfl y compruebe que el agua tiene sitio</translation>
    </message>
    <message>
        <source>The solve for pressure or viscosity hit its cap of {} iterations in {} of {} steps.</source>
        <translation>El cálculo de la presión o la viscosidad alcanzó su límite de {} iteraciones en {} de {} pasos.</translation>
    </message>
    <message>
        <source>The mean density error was {:.2g}, above the limit of {:.2g}. A shorter time step lowers it.</source>
        <translation>El error medio de densidad fue de {:.2g}, por encima del límite de {:.2g}. Un paso de tiempo más corto lo reduce.</translation>
    </message>
    <message>
        <source>Particles that left the domain and were removed: {}.</source>
        <translation>Partículas que salieron del dominio y se eliminaron: {}.</translation>
    </message>
    <message>
        <source>The emitter {} is blocked, and delivered {:.0f}% of its flow.</source>
        <translation>El emisor {} está obstruido y entregó el {:.0f} % de su caudal.</translation>
    </message>
    <message>
        <source>the simulation diverged: positions are no longer numbers; use a shorter time step</source>
        <translation>la simulación divergió: las posiciones ya no son números; use un paso de tiempo más corto</translation>
    </message>
    <message>
        <source>no particle fits: the fluids lie inside solids or sinks or outside the domain, or the spacing is too coarse for them</source>
        <translation>no cabe ninguna partícula: los fluidos están dentro de sólidos o sumideros, o fuera del dominio, o el espaciado es demasiado grueso para ellos</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>personalizado</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>More particles show finer detail and take longer.</source>
        <translation>Con más partículas se ve más detalle y se tarda más.</translation>
    </message>
    <message>
        <source>it has no column beside the time</source>
        <translation>no tiene ninguna columna aparte del tiempo</translation>
    </message>
    <message>
        <source>line {}: a number is too large</source>
        <translation>línea {}: un número es demasiado grande</translation>
    </message>
    <message>
        <source>line {}: the time falls; it must rise from row to row</source>
        <translation>línea {}: el tiempo retrocede; debe crecer de fila en fila</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Vorticity</source>
        <translation>Vorticidad</translation>
    </message>
    <message>
        <source>{} has {} of the {} pictures that the run had written</source>
        <translation>{} tiene {} de las {} imágenes que había escrito la ejecución</translation>
    </message>
    <message>
        <source>video needs the ffmpeg program, which was not found; on Debian or Ubuntu install it with &apos;sudo apt install ffmpeg&apos;</source>
        <translation>el vídeo necesita el programa ffmpeg, que no se encontró; en Debian o Ubuntu instálelo con &apos;sudo apt install ffmpeg&apos;</translation>
    </message>
    <message>
        <source>FFmpeg cannot be started: {}</source>
        <translation>No se puede iniciar FFmpeg: {}</translation>
    </message>
    <message>
        <source>FFmpeg was killed while writing {}</source>
        <translation>FFmpeg fue interrumpido mientras escribía {}</translation>
    </message>
    <message>
        <source>FFmpeg stopped with status {} while writing {}</source>
        <translation>FFmpeg terminó con el estado {} mientras escribía {}</translation>
    </message>
    <message>
        <source>FFmpeg ended before the last picture</source>
        <translation>FFmpeg terminó antes de la última imagen</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>fotogramas</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>píxeles</translation>
    </message>
    <message>
        <source>box</source>
        <translation>caja</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>círculo</translation>
    </message>
    <message>
        <source>tank</source>
        <translation>tanque</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>polígono</translation>
    </message>
    <message>
        <source>stroke</source>
        <translation>trazo</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>in</source>
        <translation>pulgadas</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>macizo</translation>
    </message>
    <message>
        <source>hollow</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>esfera</translation>
    </message>
    <message>
        <source>cylinder</source>
        <translation>cilindro</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>malla</translation>
    </message>
    <message>
        <source>fill</source>
        <translation>llenado</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>partículas</translation>
    </message>
    <message>
        <source>euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>midpoint</source>
        <translation>punto medio</translation>
    </message>
    <message>
        <source>rk4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>implicit</source>
        <translation>implícito</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>fijación</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>varilla</translation>
    </message>
    <message>
        <source>line</source>
        <translation>recta</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>end</source>
        <translation>final</translation>
    </message>
    <message>
        <source>both</source>
        <translation>ambos</translation>
    </message>
    <message>
        <source>top_corners</source>
        <translation>esquinas de arriba</translation>
    </message>
    <message>
        <source>top</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>left_corners</source>
        <translation>esquinas izquierdas</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>vacuum</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>fluid</source>
        <translation>fluido</translation>
    </message>
    <message>
        <source>slip</source>
        <translation>con deslizamiento</translation>
    </message>
    <message>
        <source>no_slip</source>
        <translation>sin deslizamiento</translation>
    </message>
    <message>
        <source>height</source>
        <translation>altura</translation>
    </message>
    <message>
        <source>force</source>
        <translation>fuerza</translation>
    </message>
    <message>
        <source>pose</source>
        <translation>pose</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>gota</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>pared móvil</translation>
    </message>
    <message>
        <source>periodic</source>
        <translation>periódico</translation>
    </message>
    <message>
        <source>inflow</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>outflow</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>uniforme</translation>
    </message>
    <message>
        <source>parabolic</source>
        <translation>parabólico</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>limitada</translation>
    </message>
    <message>
        <source>semi_lagrangian</source>
        <translation>semilagrangiana</translation>
    </message>
    <message>
        <source>multigrid</source>
        <translation>multimalla</translation>
    </message>
    <message>
        <source>incomplete_cholesky</source>
        <translation>Cholesky incompleto</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>cortados</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>celdas</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>accelerated</source>
        <translation>acelerada</translation>
    </message>
    <message>
        <source>jacobi</source>
        <translation>Jacobi</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>superficie</translation>
    </message>
    <message>
        <source>opaque</source>
        <translation>opaca</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>transparente</translation>
    </message>
    <message>
        <source>field</source>
        <translation>campo</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>rapidez</translation>
    </message>
    <message>
        <source>density</source>
        <translation>densidad</translation>
    </message>
    <message>
        <source>ocean</source>
        <translation>océano</translation>
    </message>
    <message>
        <source>viridis</source>
        <translation>viridis</translation>
    </message>
    <message>
        <source>inferno</source>
        <translation>inferno</translation>
    </message>
    <message>
        <source>cividis</source>
        <translation>cividis</translation>
    </message>
    <message>
        <source>+x</source>
        <translation>+x</translation>
    </message>
    <message>
        <source>-x</source>
        <translation>-x</translation>
    </message>
    <message>
        <source>+y</source>
        <translation>+y</translation>
    </message>
    <message>
        <source>-y</source>
        <translation>-y</translation>
    </message>
    <message>
        <source>+z</source>
        <translation>+z</translation>
    </message>
    <message>
        <source>-z</source>
        <translation>-z</translation>
    </message>
    <message>
        <source>dye</source>
        <translation>tinte</translation>
    </message>
    <message>
        <source>vorticity</source>
        <translation>vorticidad</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>temperatura</translation>
    </message>
    <message>
        <source>diverging</source>
        <translation>divergente</translation>
    </message>
    <message>
        <source>8k</source>
        <translation>8k</translation>
    </message>
    <message>
        <source>16k</source>
        <translation>16k</translation>
    </message>
    <message>
        <source>32k</source>
        <translation>32k</translation>
    </message>
    <message>
        <source>64k</source>
        <translation>64k</translation>
    </message>
    <message>
        <source>128k</source>
        <translation>128k</translation>
    </message>
    <message>
        <source>256k</source>
        <translation>256k</translation>
    </message>
    <message>
        <source>512k</source>
        <translation>512k</translation>
    </message>
    <message>
        <source>1024k</source>
        <translation>1024k</translation>
    </message>
    <message>
        <source>Bead on a hoop</source>
        <translation>Cuenta en un aro</translation>
    </message>
    <message>
        <source>A bead slides round a hoop with a pendulum below it. Arrows show the forces of the constraints.</source>
        <translation>Una cuenta desliza por un aro con un péndulo debajo. Las flechas muestran las fuerzas de restricción.</translation>
    </message>
    <message>
        <source>Hanging chain</source>
        <translation>Cadena colgante</translation>
    </message>
    <message>
        <source>A chain between two pins drops from a V, swings, and settles into a catenary.</source>
        <translation>Una cadena entre dos fijaciones cae desde una V, oscila y acaba formando una catenaria.</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>A cloth of structural, shear and bending springs hangs by two corners, and a ball drops on it.</source>
        <translation>Una tela con resortes estructurales, de cizalla y de flexión cuelga de dos esquinas, y le cae una bola.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>A 4 mm drop hits a film of water and throws up a crown, 500 times slower than life.</source>
        <translation>Una gota de 4 mm choca con una película de agua y levanta una corona, 500 veces más despacio.</translation>
    </message>
    <message>
        <source>Dam break in 2D</source>
        <translation>Rotura de presa en 2D</translation>
    </message>
    <message>
        <source>A column of water in two colours collapses, leaps a bump and mixes.</source>
        <translation>Una columna de agua de dos colores se derrumba, salta un resalte y se mezcla.</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>Rotura de presa</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Dardo</translation>
    </message>
    <message>
        <source>A dart with its weight in front turns into the wind. With the coupling off it tumbles for ever.</source>
        <translation>Un dardo con el peso delante se orienta hacia el viento. Sin acoplamiento da vueltas sin fin.</translation>
    </message>
    <message>
        <source>Droplet</source>
        <translation>Gotita</translation>
    </message>
    <message>
        <source>Without gravity, surface tension turns a 4 mm cube of water into a sphere, in slow motion.</source>
        <translation>Sin gravedad, la tensión superficial convierte un cubo de agua de 4 mm en una esfera, a cámara lenta.</translation>
    </message>
    <message>
        <source>Filling a glass</source>
        <translation>Llenar un vaso</translation>
    </message>
    <message>
        <source>Two taps pour juice and syrup into a glass until it runs over.</source>
        <translation>Dos grifos vierten zumo y jarabe en un vaso hasta que rebosa.</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>A pole on springs sheds vortices, and the flag that is pinned to it flaps in them.</source>
        <translation>Un mástil sobre resortes desprende vórtices, y la bandera fijada a él ondea en ellos.</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>Flotación</translation>
    </message>
    <message>
        <source>Cork, pine, oak, ice and steel fall into a pool and find their own depths.</source>
        <translation>Corcho, pino, roble, hielo y acero caen en un estanque y cada uno halla su profundidad.</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>A jet rises from a basin, and an overflow drain keeps the amount of water steady.</source>
        <translation>Un chorro se eleva desde una pila, y un rebosadero mantiene constante la cantidad de agua.</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Vaso</translation>
    </message>
    <message>
        <source>Water pours into a glass at half its speed, by the method of Müller et al.</source>
        <translation>El agua cae en un vaso a la mitad de su velocidad, con el método de Müller et al.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Miel</translation>
    </message>
    <message>
        <source>A thread of honey falls on a plate and coils, at a quarter of its speed.</source>
        <translation>Un hilo de miel cae en un plato y se enrolla, a un cuarto de su velocidad.</translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation>Entrada de agua</translation>
    </message>
    <message>
        <source>A jet falls into an open 1 m cube until 0.6 cubic metres have entered.</source>
        <translation>Un chorro cae en un cubo abierto de 1 m hasta que han entrado 0,6 metros cúbicos.</translation>
    </message>
    <message>
        <source>Dam break on a box</source>
        <translation>Presa contra una caja</translation>
    </message>
    <message>
        <source>Kleefsman&apos;s experiment: a surge hits a box that carries pressure sensors.</source>
        <translation>El experimento de Kleefsman: una ola golpea una caja con sensores de presión.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Zona de juegos</translation>
    </message>
    <message>
        <source>5,000 particles in a closed box, few enough to tilt and stir in real time.</source>
        <translation>5000 partículas en una caja cerrada, tan pocas que se pueden inclinar y agitar en tiempo real.</translation>
    </message>
    <message>
        <source>Pool in a fluid</source>
        <translation>Billar en un fluido</translation>
    </message>
    <message>
        <source>The same break in a light fluid: the balls shed eddies, and the eddies push the balls.</source>
        <translation>El mismo saque en un fluido ligero: las bolas desprenden remolinos, y estos las empujan.</translation>
    </message>
    <message>
        <source>Pool break</source>
        <translation>Saque de billar</translation>
    </message>
    <message>
        <source>The cue ball breaks a rack of fifteen on a table with six pockets, seen from above.</source>
        <translation>La bola blanca rompe un triángulo de quince en una mesa de seis troneras, vista desde arriba.</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>Verter</translation>
    </message>
    <message>
        <source>A jug, made of a mesh with no thickness, tips its water into a glass.</source>
        <translation>Una jarra, hecha de una malla sin grosor, vierte su agua en un vaso.</translation>
    </message>
    <message>
        <source>Rayleigh-Bénard</source>
        <translation>Rayleigh-Bénard</translation>
    </message>
    <message>
        <source>A layer is heated from below and cooled from above, and turns over in plumes and rolls.</source>
        <translation>Una capa se calienta por abajo y se enfría por arriba, y circula en penachos y rollos.</translation>
    </message>
    <message>
        <source>Rayleigh-Taylor</source>
        <translation>Rayleigh-Taylor</translation>
    </message>
    <message>
        <source>Dark, heavy fluid lies on light fluid, and falls through it in mushrooms.</source>
        <translation>Un fluido oscuro y pesado reposa sobre otro ligero, y lo atraviesa formando hongos.</translation>
    </message>
    <message>
        <source>Sinking ship</source>
        <translation>Naufragio</translation>
    </message>
    <message>
        <source>An open boat with a cargo floats until a spout floods it, and then it sinks.</source>
        <translation>Una barca abierta con carga flota hasta que un chorro la inunda, y entonces se hunde.</translation>
    </message>
    <message>
        <source>Sloshing</source>
        <translation>Chapoteo</translation>
    </message>
    <message>
        <source>A shallow tank rolls near resonance, and waves slam into a sensor on its wall.</source>
        <translation>Un tanque poco profundo se balancea cerca de la resonancia, y las olas golpean un sensor en su pared.</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Humo</translation>
    </message>
    <message>
        <source>Three plumes of warm, coloured smoke rise, curl and meet a ball.</source>
        <translation>Tres penachos de humo caliente de colores suben, se enroscan y topan con una bola.</translation>
    </message>
    <message>
        <source>Vortex street</source>
        <translation>Calle de vórtices</translation>
    </message>
    <message>
        <source>A cylinder at a Reynolds number of 200 sheds vortices to either side in turn.</source>
        <translation>Un cilindro a un número de Reynolds de 200 desprende vórtices a uno y otro lado.</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>Látigo</translation>
    </message>
    <message>
        <source>A shaken handle sends waves down a tapered whip, faster and faster. Pin both ends to compare.</source>
        <translation>Un mango agitado envía ondas cada vez más rápidas por un látigo ahusado. Fije ambos extremos y compare.</translation>
    </message>
    <message>
        <source>Wind tunnel</source>
        <translation>Túnel de viento</translation>
    </message>
    <message>
        <source>Streaks of smoke pass a car at 72 km/h, and a probe reads its drag and lift.</source>
        <translation>Hilos de humo pasan junto a un coche a 72 km/h, y una sonda mide su arrastre y su sustentación.</translation>
    </message>
    <message>
        <source>No entry of Materials has the id of the fluid, so it gets the default material.</source>
        <translation>Ninguna entrada de Materials tiene el id del fluido, así que este recibe el material predeterminado.</translation>
    </message>
    <message>
        <source>The medium is a vacuum, so fluids, patches, emitters and sinks do nothing.</source>
        <translation>El medio es el vacío, así que los fluidos, los parches, los emisores y los sumideros no hacen nada.</translation>
    </message>
    <message>
        <source>The probe {} reads the fluid, but the medium is a vacuum.</source>
        <translation>La sonda {} mide el fluido, pero el medio es el vacío.</translation>
    </message>
    <message>
        <source>How much lighter each degree makes it. By default 0.0034 for a gas and 0.0002 for a liquid.</source>
        <translation>Cuánto lo aligera cada grado. Por defecto, 0,0034 para un gas y 0,0002 para un líquido.</translation>
    </message>
    <message>
        <source>{} has changed since the run started; put the old file back, or start anew</source>
        <translation>{} ha cambiado desde que empezó la ejecución; restaure el archivo anterior o empiece de nuevo</translation>
    </message>
    <message>
        <source>cannot use the folder {}: {}</source>
        <translation>no se puede usar la carpeta {}: {}</translation>
    </message>
    <message>
        <source>--output is empty; it must name a folder</source>
        <translation>--output está vacío; debe nombrar una carpeta</translation>
    </message>
    <message>
        <source>--output {} is a file; it must be a folder</source>
        <translation>--output {} es un archivo; debe ser una carpeta</translation>
    </message>
    <message>
        <source>another Spindrift is writing to {}; wait until it has ended, or choose another folder</source>
        <translation>otro Spindrift está escribiendo en {}; espere a que termine o elija otra carpeta</translation>
    </message>
    <message>
        <source>{} was not written by Spindrift; move it away, or choose another folder</source>
        <translation>{} no lo escribió Spindrift; muévalo o elija otra carpeta</translation>
    </message>
    <message>
        <source>{} has changed since Spindrift wrote it; move it away, or choose another folder</source>
        <translation>{} ha cambiado desde que Spindrift lo escribió; muévalo o elija otra carpeta</translation>
    </message>
    <message>
        <source>another file has taken the name {}, so the video is saved as {}</source>
        <translation>otro archivo ha ocupado el nombre {}, así que el vídeo se guarda como {}</translation>
    </message>
    <message>
        <source>the file {} was not written by Spindrift; move it away, or choose another name</source>
        <translation>el archivo {} no lo escribió Spindrift; muévalo o elija otro nombre</translation>
    </message>
    <message>
        <source>no line is a row of numbers</source>
        <translation>ninguna línea es una fila de números</translation>
    </message>
    <message>
        <source>there are {} values, and {} columns are named; name each, with - for one to skip</source>
        <translation>hay {} valores y se nombran {} columnas; nombre cada una, con - para la que deba omitirse</translation>
    </message>
    <message>
        <source>there are {} headings over {} values; write each as one word, with its unit in brackets, such as x [mm]</source>
        <translation>hay {} encabezados sobre {} valores; escriba cada uno como una sola palabra, con su unidad entre corchetes, como x [mm]</translation>
    </message>
    <message>
        <source>there are {} units under {} headings; give one for each, with - for none</source>
        <translation>hay {} unidades bajo {} encabezados; indique una para cada uno, con - si no tiene</translation>
    </message>
    <message>
        <source>line {}: {} is &quot;{}&quot;, which may have a thousands separator; write {}, or {}0 if it is a fraction</source>
        <translation>línea {}: {} es &quot;{}&quot;, que puede llevar un separador de miles; escriba {}, o {}0 si tiene decimales</translation>
    </message>
    <message>
        <source>it lies so far from its origin that its 32-bit coordinates are rounded to steps of up to {:.2g}, which deforms it; export it near the origin, or as text or with 64-bit numbers</source>
        <translation>está tan lejos de su origen que sus coordenadas de 32 bits se redondean a pasos de hasta {:.2g}, lo que lo deforma; expórtelo cerca del origen, o como texto o con números de 64 bits</translation>
    </message>
    <message>
        <source>line {0}: this speaks of {1}, but {2} has no unit; call the column &quot;{2} ({1})&quot; or &quot;{2} ({3})&quot;</source>
        <translation>línea {0}: aquí se habla de {1}, pero {2} no tiene unidad; llame a la columna &quot;{2} ({1})&quot; o &quot;{2} ({3})&quot;</translation>
    </message>
    <message>
        <source>it is damaged: {} {} does not have the numbers that its header lists</source>
        <translation>está dañado: {} {} no tiene los números que indica su cabecera</translation>
    </message>
    <message>
        <source>it is damaged: its parts are nested too deeply</source>
        <translation>está dañado: sus partes están anidadas a demasiada profundidad</translation>
    </message>
    <message>
        <source>it needs the glTF extension {}, which cannot be read; export it without that</source>
        <translation>necesita la extensión de glTF {}, que no se puede leer; expórtelo sin ella</translation>
    </message>
    <message>
        <source>it is damaged: a node is missing</source>
        <translation>está dañado: falta un nodo</translation>
    </message>
    <message>
        <source>its buffer {} is missing</source>
        <translation>falta su búfer {}</translation>
    </message>
    <message>
        <source>it is damaged: a face has the vertex {}, and there are {}</source>
        <translation>está dañado: una cara tiene el vértice {}, y hay {}</translation>
    </message>
    <message>
        <source>Cuts its path out of those before it. Only for a fixed solid of a grid scene.</source>
        <translation>Recorta su trazado de los anteriores. Solo para un sólido fijo de una escena de rejilla.</translation>
    </message>
    <message>
        <source>Use velocities</source>
        <translation>Usar velocidades</translation>
    </message>
    <message>
        <source>Adds the file&apos;s velocities to the fluid&apos;s own.</source>
        <translation>Suma las velocidades del archivo a la del fluido.</translation>
    </message>
    <message>
        <source>Not carried over from {}: {}.</source>
        <translation>No se ha importado de {}: {}.</translation>
    </message>
    <message>
        <source>is given without a file; it names the columns of one</source>
        <translation>se indica sin file; nombra las columnas de un archivo</translation>
    </message>
    <message>
        <source>Column names</source>
        <translation>Nombres de las columnas</translation>
    </message>
    <message>
        <source>For a file with no headings, or other ones: all its columns in order, such as time (ms), -, x (mm). A dash skips one.</source>
        <translation>Para un archivo sin encabezados, o con otros: todas sus columnas en orden, como time (ms), -, x (mm). Un guion omite una.</translation>
    </message>
    <message>
        <source>columns has &quot;{}&quot;; it takes time, x, y, z, rx, ry and rz once each, with a unit as in x (mm), and - for a column to skip</source>
        <translation>columns contiene &quot;{}&quot;; admite time, x, y, z, rx, ry y rz una vez cada uno, con una unidad como en x (mm), y - para omitir una columna</translation>
    </message>
    <message>
        <source>columns must name time and any of {}</source>
        <translation>columns debe nombrar time y alguna de {}</translation>
    </message>
    <message>
        <source>{}; add them, or name them in the motion&apos;s columns, such as &quot;time, x (mm)&quot;</source>
        <translation>{}; añádalos, o nómbrelos en columns del movimiento, como &quot;time, x (mm)&quot;</translation>
    </message>
    <message>
        <source>By default the material&apos;s: 2.1e-5 for air, 1.4e-7 for water. At 0, walls pass no heat.</source>
        <translation>Por defecto, la del material: 2.1e-5 para el aire, 1.4e-7 para el agua. Con 0, las paredes no transmiten calor.</translation>
    </message>
    <message>
        <source>is true, which is only for a fixed solid of a grid scene</source>
        <translation>es true, lo que solo vale para un sólido fijo de una escena de rejilla</translation>
    </message>
    <message>
        <source>With heat.diffusivity at 0, walls pass no heat to the fluid. Leave it out for the material&apos;s own, {:.2g} m^2/s.</source>
        <translation>Con heat.diffusivity en 0, las paredes no transmiten calor al fluido. Omítala para usar la del material, {:.2g} m^2/s.</translation>
    </message>
    <message>
        <source>bodies that have only particles (particleFile)</source>
        <translation>cuerpos que solo tienen partículas (particleFile)</translation>
    </message>
    <message>
        <source>maxError becomes {:g}%, the nearest that is allowed.</source>
        <translation>maxError pasa a ser {:g}%, el valor permitido más cercano.</translation>
    </message>
    <message>
        <source>A free body without a density has 1 kg/m^3, as in SPlisHSPlasH.</source>
        <translation>Un cuerpo libre sin densidad tiene 1 kg/m^3, como en SPlisHSPlasH.</translation>
    </message>
    <message>
        <source>The opening of {} is turned level.</source>
        <translation>La abertura de {} se gira hasta quedar nivelada.</translation>
    </message>
    <message>
        <source>The emitters stop at {:.4g} s, when together they have delivered maxEmitterParticles; particles are not reused.</source>
        <translation>Los emisores se detienen a los {:.4g} s, cuando entre todos han emitido maxEmitterParticles; las partículas no se reutilizan.</translation>
    </message>
    <message>
        <source>{} delivers no particles, and is left out.</source>
        <translation>{} no emite partículas y se omite.</translation>
    </message>
    <message>
        <source>liquid around a mesh ({})</source>
        <translation>líquido alrededor de una malla ({})</translation>
    </message>
    <message>
        <source>The viscosity of {} is a fraction for each step, so the value in Pa s is an estimate.</source>
        <translation>La viscosidad de {} es una fracción por paso, así que el valor en Pa s es una estimación.</translation>
    </message>
    <message>
        <source>The filter xsph becomes the viscosity that it amounts to.</source>
        <translation>El filtro xsph se convierte en la viscosidad a la que equivale.</translation>
    </message>
    <message>
        <source>The coefficient of surface tension is estimated to be {:.3g} N/m. Where that is too weak to matter, a run leaves it out and warns.</source>
        <translation>El coeficiente de tensión superficial se estima en {:.3g} N/m. Si es demasiado débil para influir, la ejecución la omite y avisa.</translation>
    </message>
    <message>
        <source>The surface tension is too weak to matter in this flow, and is left out.</source>
        <translation>La tensión superficial es demasiado débil para influir en este flujo y se omite.</translation>
    </message>
    <message>
        <source>bodies</source>
        <translation>cuerpos</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>avance</translation>
    </message>
    <message>
        <source>divergence</source>
        <translation>divergencia</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>ordenación</translation>
    </message>
    <message>
        <source>neighbours</source>
        <translation>vecinos</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>paredes</translation>
    </message>
    <message>
        <source>Auto: liquid sticks, and a wall law gives the shear of a boundary layer that is thinner than a particle. No-slip: it sticks by its viscosity alone. Slip: it slides freely, as it does on an auto wall with any method but ISPH.</source>
        <translation>Automática: el líquido se adhiere, y una ley de pared da el esfuerzo cortante de una capa límite más fina que una partícula. Sin deslizamiento: se adhiere solo por su viscosidad. Con deslizamiento: resbala libremente, como en una pared automática con cualquier método salvo ISPH.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rugosidad</translation>
    </message>
    <message>
        <source>The size of sand grains that are as rough, for an auto wall&apos;s law. 0 is smooth.</source>
        <translation>El tamaño de los granos de arena de igual rugosidad, para la ley de una pared automática. 0 es lisa.</translation>
    </message>
    <message>
        <source>With {}, slow flows act like sand: waves die, and drag is far too high. The default method, isph, gets them right.</source>
        <translation>Con {}, los flujos lentos se comportan como arena: las olas se extinguen y el arrastre es excesivo. El método predeterminado, isph, los calcula bien.</translation>
    </message>
    <message>
        <source>Slip walls have no friction: thick liquids skate, and pipes lose no head. The default wall, auto, has friction with isph.</source>
        <translation>Las paredes con deslizamiento no tienen fricción: los líquidos espesos patinan y las tuberías no pierden carga. La pared predeterminada, automática, tiene fricción con isph.</translation>
    </message>
    <message>
        <source>ISPH, the default, is right in slow and in violent flows. The others are for teaching and comparison: with them slow flows act like sand. Give WCSPH and Muller a density error limit of 0.01.</source>
        <translation>ISPH, el predeterminado, acierta en flujos lentos y violentos. Los demás sirven para enseñar y comparar: con ellos los flujos lentos se comportan como arena. Dé a WCSPH y Müller un límite de error de densidad de 0,01.</translation>
    </message>
    <message>
        <source>Of ISPH&apos;s correction of positions, and of the pressure solve of IISPH and DFSPH. Jacobi is the papers&apos; relaxed solve. Accelerated needs fewer passes.</source>
        <translation>De la corrección de posiciones de ISPH, y del cálculo de la presión de IISPH y DFSPH. Jacobi es la iteración relajada de los artículos. La acelerada necesita menos pasadas.</translation>
    </message>
    <message>
        <source>Mean compression allowed, as a fraction. ISPH keeps it by correcting positions, the other methods by their pressure. Lower is slower.</source>
        <translation>Compresión media permitida, como fracción. ISPH la mantiene corrigiendo las posiciones; los demás métodos, con su presión. Un valor menor es más lento.</translation>
    </message>
    <message>
        <source>Calms the particles, and damps the flow as a viscosity does: far less with ISPH than with the other methods. The liquid&apos;s own viscosity counts towards it.</source>
        <translation>Calma las partículas y amortigua el flujo como una viscosidad: mucho menos con ISPH que con los demás métodos. La viscosidad propia del líquido cuenta para ello.</translation>
    </message>
    <message>
        <source>{} is replaced by isph.</source>
        <translation>{} se sustituye por isph.</translation>
    </message>
    <message>
        <source>The probed solid {} is only {:g} particles across, so its load is rough; it needs {:g} or more.</source>
        <translation>El sólido con sonda {} mide solo {:g} partículas de ancho, así que su carga es aproximada; necesita {:g} o más.</translation>
    </message>
    <message>
        <source>The emitter {} is only {:g} particles across, so its jet is rough; it needs {:g} or more.</source>
        <translation>El emisor {} mide solo {:g} partículas de ancho, así que su chorro es aproximado; necesita {:g} o más.</translation>
    </message>
    <message>
        <source>positions</source>
        <translation>posiciones</translation>
    </message>
    <message>
        <source>a list with any of {}</source>
        <translation>una lista con cualquiera de {}</translation>
    </message>
    <message>
        <source>two numbers [low, high]</source>
        <translation>dos números [inferior, superior]</translation>
    </message>
    <message>
        <source>The body {} is thinner than a cell, so its drag is rough.</source>
        <translation>El cuerpo {} es más delgado que una celda, así que su resistencia es aproximada.</translation>
    </message>
    <message>
        <source>must be force for a link</source>
        <translation>debe ser force para un enlace</translation>
    </message>
    <message>
        <source>is given as well as a link; keep one of them</source>
        <translation>se ha dado además de un enlace; conserve solo uno</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, which a spring and a constraint are both called</source>
        <translation>es «{}», el nombre tanto de un resorte como de una restricción</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, and no spring or constraint has a name</source>
        <translation>es «{}», y ningún resorte ni restricción tiene nombre</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;; it must be the name of a spring or a constraint: {}</source>
        <translation>es «{}»; debe ser el nombre de un resorte o de una restricción: {}</translation>
    </message>
    <message>
        <source>By default it is just taut at the start.</source>
        <translation>Por defecto está justo tensa al principio.</translation>
    </message>
    <message>
        <source>Of the whole rope. It sets the peak of the force when a slack rope snaps taut.</source>
        <translation>De toda la cuerda. Determina el pico de la fuerza cuando una cuerda floja se tensa de golpe.</translation>
    </message>
    <message>
        <source>rigid</source>
        <translation>rígida</translation>
    </message>
    <message>
        <source>Of a rope that has a stiffness, while it is taut.</source>
        <translation>De una cuerda con rigidez, mientras está tensa.</translation>
    </message>
    <message>
        <source>Mass per length</source>
        <translation>Masa por longitud</translation>
    </message>
    <message>
        <source>In air. With it the rope hangs as a chain does, and may lie on solids.</source>
        <translation>En el aire. Con ella la cuerda cuelga como una cadena y puede apoyarse en los sólidos.</translation>
    </message>
    <message>
        <source>Of a hanging rope&apos;s material, for its buoyancy and drag. Steel has 7850.</source>
        <translation>Del material de una cuerda colgante, para su empuje y su resistencia. El acero tiene 7850.</translation>
    </message>
    <message>
        <source>The name of the free body that it holds.</source>
        <translation>El nombre del cuerpo libre que sujeta.</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Sujeto por</translation>
    </message>
    <message>
        <source>The name of a solid, which then does not collide with the object. Without one the joint stays put.</source>
        <translation>El nombre de un sólido, que entonces no choca con el objeto. Sin él, la articulación queda fija.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>At the start; any length but zero.</source>
        <translation>Al principio; cualquier longitud salvo cero.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Topes</translation>
    </message>
    <message>
        <source>How far it can turn from the start, anticlockwise about the axis.</source>
        <translation>Cuánto puede girar desde el principio, en sentido antihorario alrededor del eje.</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Velocidad del motor</translation>
    </message>
    <message>
        <source>A motor keeps it. At 0 it is a brake.</source>
        <translation>Un motor la mantiene. A 0 es un freno.</translation>
    </message>
    <message>
        <source>no motor</source>
        <translation>sin motor</translation>
    </message>
    <message>
        <source>That the motor can give or take.</source>
        <translation>Que el motor puede dar o absorber.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>How far it can slide from the start, along the axis.</source>
        <translation>Cuánto puede deslizarse desde el principio a lo largo del eje.</translation>
    </message>
    <message>
        <source>The name of a solid. Without one, this end is fixed at its point.</source>
        <translation>El nombre de un sólido. Sin él, este extremo queda fijo en su punto.</translation>
    </message>
    <message>
        <source>A rod keeps a distance, and a rope only pulls. A pin holds a point, a hinge lets the object only turn about an axis, and a slider only move along one.</source>
        <translation>Una varilla mantiene una distancia y una cuerda solo tira. Una fijación sujeta un punto, una bisagra solo deja girar el objeto alrededor de un eje y una corredera solo lo deja moverse a lo largo de uno.</translation>
    </message>
    <message>
        <source>Makes it a free body, in place of a density.</source>
        <translation>Lo convierte en un cuerpo libre, en lugar de una densidad.</translation>
    </message>
    <message>
        <source>In the shape&apos;s own frame. By default that of its volume.</source>
        <translation>En el sistema propio de la forma. Por defecto, el de su volumen.</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>Inercia</translation>
    </message>
    <message>
        <source>About the shape&apos;s own axes through the centre of mass. By default that of the evenly filled shape.</source>
        <translation>Respecto a los ejes propios de la forma que pasan por el centro de masa. Por defecto, la de la forma homogénea.</translation>
    </message>
    <message>
        <source>Of a free body at the start, about the world&apos;s axes.</source>
        <translation>De un cuerpo libre al principio, alrededor de los ejes del mundo.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>The world&apos;s axes along which a free body&apos;s centre of mass cannot move, and about which it cannot turn.</source>
        <translation>Los ejes del mundo a lo largo de los cuales no puede moverse el centro de masa de un cuerpo libre, y alrededor de los cuales no puede girar.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>is missing; it must be the name of a free body</source>
        <translation>falta; debe ser el nombre de un cuerpo libre</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, which is not free; give it a density or a mass</source>
        <translation>es «{}», que no es libre; dele una densidad o una masa</translation>
    </message>
    <message>
        <source>is the object itself; a link joins two</source>
        <translation>es el propio objeto; un enlace une dos</translation>
    </message>
    <message>
        <source>is zero; it must point along the hinge or the slider</source>
        <translation>es cero; debe apuntar a lo largo de la bisagra o de la corredera</translation>
    </message>
    <message>
        <source>are [{}, {}]; they count from the start, so 0 must lie between them</source>
        <translation>son [{}, {}]; se cuentan desde el principio, así que 0 debe quedar entre ellos</translation>
    </message>
    <message>
        <source>is for a motor; give a speed too, or 0 for a brake</source>
        <translation>es para un motor; dé también una velocidad, o 0 para un freno</translation>
    </message>
    <message>
        <source>is missing; name a solid, or give a fixed point as {}</source>
        <translation>falta; nombre un sólido o dé un punto fijo como {}</translation>
    </message>
    <message>
        <source>is for a rope that stretches; give a stiffness too</source>
        <translation>es para una cuerda que se estira; dé también una rigidez</translation>
    </message>
    <message>
        <source>is {}; it must be at least the span, {:.6g}, or the rope needs a stiffness</source>
        <translation>es {}; debe ser al menos la distancia entre los extremos, {:.6g}, o la cuerda necesita una rigidez</translation>
    </message>
    <message>
        <source>leaves no slack between two ends that do not give way; make it more than {:.4g}, or give a stiffness</source>
        <translation>no deja holgura entre dos extremos que no ceden; hágala mayor que {:.4g} o dé una rigidez</translation>
    </message>
    <message>
        <source>is not free, and neither is from; give a solid a density or a mass</source>
        <translation>no es libre, ni tampoco from; dé a un sólido una densidad o una masa</translation>
    </message>
    <message>
        <source>lies on the other end, so there is no length; a pin holds a point</source>
        <translation>coincide con el otro extremo, así que no hay longitud; una fijación sujeta un punto</translation>
    </message>
    <message>
        <source>is given as well as density; keep one of them</source>
        <translation>se ha dado además de density; conserve solo uno</translation>
    </message>
    <message>
        <source>is given as well as {}; a solid is either moved or free</source>
        <translation>se ha dado además de {}; un sólido es o movido o libre</translation>
    </message>
    <message>
        <source>is {}, which no body has: none of the three can be more than the other two together</source>
        <translation>es {}, algo que ningún cuerpo tiene: ninguno de los tres puede superar la suma de los otros dos</translation>
    </message>
    <message>
        <source>is {}, far from the shape; it is measured in the shape&apos;s own frame, not in the world</source>
        <translation>es {}, lejos de la forma; se mide en el sistema propio de la forma, no en el del mundo</translation>
    </message>
    <message>
        <source>is for free bodies; give the solid a density or a mass, or a motion in its place</source>
        <translation>es para cuerpos libres; dé al sólido una densidad o una masa, o un movimiento en su lugar</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>cuerda</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>bisagra</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>corredera</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Barca</translation>
    </message>
    <message>
        <source>A boat with ballast in its keel and crates in its hold is let go at a heel, and rights itself.</source>
        <translation>Una barca con lastre en la quilla y cajas en la bodega se suelta escorada y se endereza sola.</translation>
    </message>
    <message>
        <source>Moored buoy</source>
        <translation>Boya fondeada</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>Péndulo de Newton</translation>
    </message>
    <message>
        <source>A steel ball strikes a row of four that touch, and only the last one swings out.</source>
        <translation>Una bola de acero golpea una fila de cuatro que se tocan, y solo la última sale despedida.</translation>
    </message>
    <message>
        <source>Flap gate</source>
        <translation>Compuerta de clapeta</translation>
    </message>
    <message>
        <source>A tap fills a basin, and the rising water pushes a heavy flap open.</source>
        <translation>Un grifo llena un depósito, y el agua que sube abre una pesada clapeta.</translation>
    </message>
    <message>
        <source>Water wheel</source>
        <translation>Rueda hidráulica</translation>
    </message>
    <message>
        <source>A jet falls on the paddles of a wheel and turns it against a brake.</source>
        <translation>Un chorro cae sobre las palas de una rueda y la hace girar contra un freno.</translation>
    </message>
    <message>
        <source>Greatest torque</source>
        <translation>Par máximo</translation>
    </message>
    <message>
        <source>Greatest force</source>
        <translation>Fuerza máxima</translation>
    </message>
    <message>
        <source>For a force: the name of a spring or a constraint. It is measured at the second end, or on the object.</source>
        <translation>Para una fuerza: el nombre de un resorte o de una restricción. Se mide en el segundo extremo o sobre el objeto.</translation>
    </message>
    <message>
        <source>its heights cover no area; it needs at least three that are not on one line</source>
        <translation>sus alturas no cubren ningún área; necesita al menos tres que no estén alineadas</translation>
    </message>
    <message>
        <source>its heights span {:.4g} on ground of only {:.4g} x {:.4g}; x and y must have the unit of the heights, so project longitudes and latitudes first</source>
        <translation>sus alturas abarcan {:.4g} sobre un terreno de solo {:.4g} x {:.4g}; x e y deben tener la unidad de las alturas, así que proyecte antes las longitudes y latitudes</translation>
    </message>
    <message>
        <source>it has the heights {} and {} at x = {}, y = {}; terrain has one height at each place</source>
        <translation>tiene las alturas {} y {} en x = {}, y = {}; un terreno tiene una sola altura en cada lugar</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Radio interior</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Grosor de la pared</translation>
    </message>
    <message>
        <source>a tenth of the radius</source>
        <translation>una décima del radio</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>The middle of its floor, on the inside.</source>
        <translation>El centro de su fondo, por dentro.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Boca</translation>
    </message>
    <message>
        <source>The middle of its rim.</source>
        <translation>El centro de su borde.</translation>
    </message>
    <message>
        <source>Rises to the</source>
        <translation>Sube hacia</translation>
    </message>
    <message>
        <source>The side at which it is highest. Right is +x, and front is +z.</source>
        <translation>El lado en que es más alta. La derecha es +x y el frente es +z.</translation>
    </message>
    <message>
        <source>Moves the hole within the shape, after the rotation.</source>
        <translation>Desplaza el agujero dentro de la forma, después del giro.</translation>
    </message>
    <message>
        <source>Turns the hole about x, then y, then z, through its origin.</source>
        <translation>Gira el agujero sobre x, luego y, luego z, por su origen.</translation>
    </message>
    <message>
        <source>Of the file&apos;s coordinates. A mesh file that states its unit, as STEP and 3MF do, keeps that.</source>
        <translation>De las coordenadas del archivo. Una malla que declara su unidad, como STEP y 3MF, la conserva.</translation>
    </message>
    <message>
        <source>Of the file&apos;s coordinates. By default z for STEP, 3MF and terrain, and else y.</source>
        <translation>De las coordenadas del archivo. Por defecto z para STEP, 3MF y terrenos, y si no y.</translation>
    </message>
    <message>
        <source>STL, OBJ, PLY, glTF, 3MF, STEP, VTK, or terrain.</source>
        <translation>STL, OBJ, PLY, glTF, 3MF, STEP, VTK o un terreno.</translation>
    </message>
    <message>
        <source>Of a closed mesh. Auto makes it hollow if water starts inside it. By default solid for terrain, and else auto.</source>
        <translation>De una malla cerrada. En automático es hueca si el agua empieza dentro. Por defecto maciza para un terreno, y si no automático.</translation>
    </message>
    <message>
        <source>Reference length</source>
        <translation>Longitud de referencia</translation>
    </message>
    <message>
        <source>Half the length of a section.</source>
        <translation>La mitad de la longitud de una sección.</translation>
    </message>
    <message>
        <source>The length of a section, in place of a radius.</source>
        <translation>La longitud de una sección, en lugar de un radio.</translation>
    </message>
    <message>
        <source>needs a free surface, without which a sink takes only dye and heat; measure the flow through a section</source>
        <translation>necesita una superficie libre, sin la cual un sumidero solo toma tinte y calor; mida el caudal a través de una sección</translation>
    </message>
    <message>
        <source>needs a free surface</source>
        <translation>necesita una superficie libre</translation>
    </message>
    <message>
        <source>it is cut off, or not the ZIP archive that its format calls for</source>
        <translation>está cortado, o no es el archivo ZIP que exige su formato</translation>
    </message>
    <message>
        <source>it is damaged: it lacks its part {}</source>
        <translation>está dañado: le falta su parte {}</translation>
    </message>
    <message>
        <source>its name must end in {}; export it in one of those formats</source>
        <translation>su nombre debe terminar en {}; expórtelo en uno de esos formatos</translation>
    </message>
    <message>
        <source>this Spindrift was built without OpenCASCADE, and so reads no STEP files; export the part as 3MF or STL, or install Spindrift&apos;s package</source>
        <translation>este Spindrift se compiló sin OpenCASCADE y no lee archivos STEP; exporte la pieza como 3MF o STL, o instale el paquete de Spindrift</translation>
    </message>
    <message>
        <source>OpenCASCADE, which reads STEP files, cannot be loaded: {}</source>
        <translation>no se puede cargar OpenCASCADE, que lee los archivos STEP: {}</translation>
    </message>
    <message>
        <source>it is not a STEP file, which starts with ISO-10303-21</source>
        <translation>no es un archivo STEP, que empieza por ISO-10303-21</translation>
    </message>
    <message>
        <source>it is damaged: OpenCASCADE cannot read it</source>
        <translation>está dañado: OpenCASCADE no puede leerlo</translation>
    </message>
    <message>
        <source>{} of its faces cannot be turned into triangles; repair the part, or export it as 3MF or STL</source>
        <translation>{} de sus caras no se pueden convertir en triángulos; repare la pieza, o expórtela como 3MF o STL</translation>
    </message>
    <message>
        <source>it has {} heights, and the limit is {}; crop it, or make it coarser</source>
        <translation>tiene {} alturas y el límite es {}; recórtelo o hágalo más grueso</translation>
    </message>
    <message>
        <source>a key and one number</source>
        <translation>una clave y un número</translation>
    </message>
    <message>
        <source>line {}: &quot;{}&quot; is not a number</source>
        <translation>línea {}: «{}» no es un número</translation>
    </message>
    <message>
        <source>it is cut off or damaged: it announces {} x {} heights, and has {}</source>
        <translation>está cortado o dañado: anuncia {} x {} alturas y tiene {}</translation>
    </message>
    <message>
        <source>its header has no {}</source>
        <translation>su cabecera no tiene {}</translation>
    </message>
    <message>
        <source>its {} is {}; it must be above 0</source>
        <translation>su {} es {}; debe ser mayor que 0</translation>
    </message>
    <message>
        <source>its unit is &quot;{}&quot;; it must be {}</source>
        <translation>su unidad es «{}»; debe ser {}</translation>
    </message>
    <message>
        <source>its components contain themselves, or add up to too many triangles</source>
        <translation>sus componentes se contienen a sí mismos, o suman demasiados triángulos</translation>
    </message>
    <message>
        <source>it has cells of type {}, which are not flat faces; save its surface, as ParaView&apos;s Extract Surface gives it</source>
        <translation>tiene celdas de tipo {}, que no son caras planas; guarde su superficie, como la da Extract Surface de ParaView</translation>
    </message>
    <message>
        <source>it is cut off or damaged within its cell {}</source>
        <translation>está cortado o dañado en su celda {}</translation>
    </message>
    <message>
        <source>{} is missing, or does not have the columns of the scene&apos;s probes</source>
        <translation>{} falta, o no tiene las columnas de las sondas de la escena</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>sin cambios</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Wave height</source>
        <translation>Altura de ola</translation>
    </message>
    <message>
        <source>Significant height</source>
        <translation>Altura significante</translation>
    </message>
    <message>
        <source>Wave period</source>
        <translation>Periodo de ola</translation>
    </message>
    <message>
        <source>the scene has no fluid, and so no resolution that could be refined</source>
        <translation>la escena no tiene fluido, y por tanto ninguna resolución que refinar</translation>
    </message>
    <message>
        <source>the scene has no probes; add one for each result that should converge</source>
        <translation>la escena no tiene sondas; añada una por cada resultado que deba converger</translation>
    </message>
    <message>
        <source>the run ends at {:.6g} s, before average_from, so there is nothing to compare</source>
        <translation>la simulación termina a los {:.6g} s, antes de average_from, así que no hay nada que comparar</translation>
    </message>
    <message>
        <source>the scene cannot run with {}</source>
        <translation>la escena no puede simularse con {}</translation>
    </message>
    <message>
        <source>two of the three runs would have {}; use a greater ratio</source>
        <translation>dos de las tres simulaciones tendrían {}; use una razón mayor</translation>
    </message>
    <message>
        <source>The fixed time step is the same in all three runs, so its error is not in the error bars.</source>
        <translation>El paso de tiempo fijo es el mismo en las tres simulaciones, así que su error no está en las barras de error.</translation>
    </message>
    <message>
        <source>is for a row of probes that read the fluid at a point</source>
        <translation>es para una fila de sondas que leen el fluido en un punto</translation>
    </message>
    <message>
        <source>is for a flow through a section</source>
        <translation>es para un caudal a través de una sección</translation>
    </message>
    <message>
        <source>is for a flow probe</source>
        <translation>es para una sonda de caudal</translation>
    </message>
    <message>
        <source>is for the force on a solid</source>
        <translation>es para la fuerza sobre un sólido</translation>
    </message>
    <message>
        <source>is zero; it must point along the flow</source>
        <translation>es cero; debe apuntar en el sentido del flujo</translation>
    </message>
    <message>
        <source>must be 2 or more for a row</source>
        <translation>debe ser 2 o más para una fila</translation>
    </message>
    <message>
        <source>is missing; it must point along the flow, through the section</source>
        <translation>falta; debe apuntar en el sentido del flujo, a través de la sección</translation>
    </message>
    <message>
        <source>needs either a radius, or a width or a height</source>
        <translation>necesita un radio, o bien un ancho o un alto</translation>
    </message>
    <message>
        <source>is given as well as a sink; keep one of them</source>
        <translation>se da junto con un sumidero; conserve solo uno</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, and no sink has a name</source>
        <translation>es «{}», y ningún sumidero tiene nombre</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;; it must be the name of a sink: {}</source>
        <translation>es «{}»; debe ser el nombre de un sumidero: {}</translation>
    </message>
    <message>
        <source>is missing, and the scene has no stream to take it from</source>
        <translation>falta, y la escena no tiene una corriente de la que tomarla</translation>
    </message>
    <message>
        <source>is missing, and the solid starts outside the stream</source>
        <translation>falta, y el sólido empieza fuera de la corriente</translation>
    </message>
    <message>
        <source>is missing; a volume probe measures the fluid in a shape</source>
        <translation>falta; una sonda de volumen mide el fluido dentro de una forma</translation>
    </message>
    <message>
        <source>give {} columns; the limit is {}</source>
        <translation>dan {} columnas; el límite es {}</translation>
    </message>
    <message>
        <source>The run ends at {:.6g} s, before average_from, so its probes get no statistics.</source>
        <translation>La simulación termina a los {:.6g} s, antes de average_from, así que sus sondas no tendrán estadísticas.</translation>
    </message>
    <message>
        <source>Where it measures. For a force, the point that the torque is about; for a pose, the point to follow; for a flow, the middle of the section. It moves a volume&apos;s shape.</source>
        <translation>Dónde mide. Para una fuerza, el punto respecto al que se toma el par; para una pose, el punto que se sigue; para un caudal, el centro de la sección. Desplaza la forma de un volumen.</translation>
    </message>
    <message>
        <source>Row to</source>
        <translation>Fila hasta</translation>
    </message>
    <message>
        <source>Makes a probe at a point into an even row of them, from its position to here.</source>
        <translation>Convierte una sonda puntual en una fila uniforme, desde su posición hasta aquí.</translation>
    </message>
    <message>
        <source>no row</source>
        <translation>sin fila</translation>
    </message>
    <message>
        <source>Probes in the row</source>
        <translation>Sondas de la fila</translation>
    </message>
    <message>
        <source>Both ends count. They are called NAME.0, NAME.1 and so on.</source>
        <translation>Cuentan ambos extremos. Se llaman NOMBRE.0, NOMBRE.1, etc.</translation>
    </message>
    <message>
        <source>Of a round section.</source>
        <translation>De una sección redonda.</translation>
    </message>
    <message>
        <source>The level side of a rectangular section; along x for an upright flow.</source>
        <translation>El lado horizontal de una sección rectangular; según x si el flujo es vertical.</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>Sumidero</translation>
    </message>
    <message>
        <source>For a flow, in place of a section: the name of the sink whose intake it measures.</source>
        <translation>Para un caudal, en lugar de una sección: el nombre del sumidero cuya toma mide.</translation>
    </message>
    <message>
        <source>For a force on a solid: adds the coefficients of drag and lift. So does giving a reference.</source>
        <translation>Para la fuerza sobre un sólido: añade los coeficientes de arrastre y sustentación. Dar una referencia también lo hace.</translation>
    </message>
    <message>
        <source>Reference speed</source>
        <translation>Velocidad de referencia</translation>
    </message>
    <message>
        <source>For the coefficients. By default that of the inflow, or of the liquid at the start.</source>
        <translation>Para los coeficientes. Por defecto la de la entrada, o la del líquido al principio.</translation>
    </message>
    <message>
        <source>Reference area</source>
        <translation>Área de referencia</translation>
    </message>
    <message>
        <source>For the coefficients. By default the solid&apos;s frontal area in the liquid at the start.</source>
        <translation>Para los coeficientes. Por defecto, el área frontal del sólido dentro del líquido al principio.</translation>
    </message>
    <message>
        <source>Average from</source>
        <translation>Promediar desde</translation>
    </message>
    <message>
        <source>When the statistics of the probes begin. Set it to after the flow has started up.</source>
        <translation>Cuándo empiezan las estadísticas de las sondas. Póngalo después del arranque del flujo.</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el principio</translation>
    </message>
    <message>
        <source>open</source>
        <translation>abierto</translation>
    </message>
    <message>
        <source>A height y. An inflow reaches up to it, by default to the liquid at that side. An outflow holds the liquid at it; without one, the liquid falls freely.</source>
        <translation>Una altura y. Una entrada llega hasta ella, por defecto hasta el líquido de ese lado. Una salida mantiene el líquido en ella; sin nivel, el líquido cae libremente.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>A train of equal waves, one hump, or an irregular sea.</source>
        <translation>Un tren de olas iguales, una sola onda o un oleaje irregular.</translation>
    </message>
    <message>
        <source>From trough to crest. For an irregular sea it is the significant height.</source>
        <translation>Del valle a la cresta. Para un oleaje irregular es la altura significante.</translation>
    </message>
    <message>
        <source>Of the waves. For an irregular sea it is that of the spectrum&apos;s peak.</source>
        <translation>De las olas. Para un oleaje irregular es el del pico del espectro.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Each number gives another irregular sea, and always the same one.</source>
        <translation>Cada número da otro oleaje irregular, y siempre el mismo.</translation>
    </message>
    <message>
        <source>Zone length</source>
        <translation>Longitud de la zona</translation>
    </message>
    <message>
        <source>Of the zone in the domain that makes or absorbs waves. By default one wavelength, or four depths if no side makes waves.</source>
        <translation>De la zona del dominio que genera o absorbe olas. Por defecto una longitud de onda, o cuatro profundidades si ningún lado genera olas.</translation>
    </message>
    <message>
        <source>Liquid leaves by an open side. Slip and no slip are walls. What leaves by a periodic side comes in by the opposite one.</source>
        <translation>El líquido sale por un lado abierto. Con y sin deslizamiento son paredes. Lo que sale por un lado periódico entra por el opuesto.</translation>
    </message>
    <message>
        <source>Of the inflow, straight into the domain.</source>
        <translation>De la entrada, perpendicular hacia el dominio.</translation>
    </message>
    <message>
        <source>The size of the grains on a wall with no slip.</source>
        <translation>El tamaño de los granos de una pared sin deslizamiento.</translation>
    </message>
    <message>
        <source>has no use on a side of this kind; leave it out</source>
        <translation>no sirve en un lado de este tipo; omítalo</translation>
    </message>
    <message>
        <source>is only for a side that is upright</source>
        <translation>es solo para un lado vertical</translation>
    </message>
    <message>
        <source>is missing; waves need one</source>
        <translation>falta; las olas lo necesitan</translation>
    </message>
    <message>
        <source>is {} m, outside the domain, which reaches from {:.6g} to {:.6g} m</source>
        <translation>es {} m, fuera del dominio, que va de {:.6g} a {:.6g} m</translation>
    </message>
    <message>
        <source>needs gravity that points down</source>
        <translation>necesita una gravedad que apunte hacia abajo</translation>
    </message>
    <message>
        <source>needs liquid that touches this side at the start, and there is none</source>
        <translation>necesita líquido que toque este lado al principio, y no lo hay</translation>
    </message>
    <message>
        <source>leaves {:.3g} m of water above the bed, which is less than the spacing</source>
        <translation>deja {:.3g} m de agua sobre el lecho, que es menos que el espaciado</translation>
    </message>
    <message>
        <source>is {} m, so the waves would break at the maker; in {:.3g} m of water these can be up to {:.3g} m high</source>
        <translation>es {} m, así que las olas romperían en el generador; en {:.3g} m de agua estas pueden medir hasta {:.3g} m</translation>
    </message>
    <message>
        <source>gives a zone of {:.4g} m, and the domain is only {:.4g} m long; lengthen the domain or shorten the zone</source>
        <translation>da una zona de {:.4g} m, y el dominio solo mide {:.4g} m; alargue el dominio o acorte la zona</translation>
    </message>
    <message>
        <source>gives a zone of {:.4g} m, which meets the opposite one of {:.4g} m in a domain of {:.4g} m; lengthen the domain or shorten the zones</source>
        <translation>da una zona de {:.4g} m, que toca la opuesta de {:.4g} m en un dominio de {:.4g} m; alargue el dominio o acorte las zonas</translation>
    </message>
    <message>
        <source>The zone at the {} side is shorter than half a wavelength, so it reflects waves.</source>
        <translation>La zona de un lado ({}) mide menos de media longitud de onda, así que refleja las olas.</translation>
    </message>
    <message>
        <source>The waves are only {:.0f} spacings long, so they fade; they need {} or more.</source>
        <translation>Las olas solo miden {:.0f} espaciados, así que se apagan; necesitan {} o más.</translation>
    </message>
    <message>
        <source>The waves may reach the top of the domain.</source>
        <translation>Las olas pueden llegar a lo alto del dominio.</translation>
    </message>
    <message>
        <source>a part of a cut</source>
        <translation>una parte de un corte</translation>
    </message>
    <message>
        <source>leave nothing of the shape; make them smaller, or move them</source>
        <translation>no dejan nada de la forma; hágalos más pequeños o muévalos</translation>
    </message>
    <message>
        <source>a probe&apos;s region</source>
        <translation>la región de una sonda</translation>
    </message>
    <message>
        <source>is for a side of the domain, and the scene has no domain</source>
        <translation>es para un lado del dominio, y la escena no tiene dominio</translation>
    </message>
    <message>
        <source>must point straight into the domain</source>
        <translation>debe apuntar perpendicularmente hacia el dominio</translation>
    </message>
    <message>
        <source>is periodic, which only the method isph has</source>
        <translation>es periódico, lo que solo tiene el método isph</translation>
    </message>
    <message>
        <source>can be held only by the method isph</source>
        <translation>solo lo puede mantener el método isph</translation>
    </message>
    <message>
        <source>is wider than the periodic domain, so the free body would overlap itself</source>
        <translation>es más ancha que el dominio periódico, así que el cuerpo libre se solaparía consigo mismo</translation>
    </message>
    <message>
        <source>is periodic, but the domain is only {:.3g} m across there; that needs a spacing of at most {:.3g} m</source>
        <translation>es periódico, pero allí el dominio solo mide {:.3g} m; eso necesita un espaciado de {:.3g} m como máximo</translation>
    </message>
    <message>
        <source>The liquid starts against the {} side, which is open, so it will run out there.</source>
        <translation>El líquido empieza junto a un lado abierto ({}), así que se saldrá por allí.</translation>
    </message>
    <message>
        <source>the GPU path has no periodic sides</source>
        <translation>la GPU no tiene lados periódicos</translation>
    </message>
    <message>
        <source>front</source>
        <translation>frente</translation>
    </message>
    <message>
        <source>back</source>
        <translation>atrás</translation>
    </message>
    <message>
        <source>pipe</source>
        <translation>tubo</translation>
    </message>
    <message>
        <source>vessel</source>
        <translation>recipiente</translation>
    </message>
    <message>
        <source>wedge</source>
        <translation>cuña</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>caudal</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>volumen</translation>
    </message>
    <message>
        <source>regular</source>
        <translation>regular</translation>
    </message>
    <message>
        <source>solitary</source>
        <translation>solitaria</translation>
    </message>
    <message>
        <source>jonswap</source>
        <translation>JONSWAP</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>olas</translation>
    </message>
    <message>
        <source>absorbing</source>
        <translation>absorbente</translation>
    </message>
    <message>
        <source>Bridge pier</source>
        <translation>Pila de puente</translation>
    </message>
    <message>
        <source>A river piles up before a pier, and leaves a wake behind it.</source>
        <translation>Un río se acumula ante una pila y deja una estela tras ella.</translation>
    </message>
    <message>
        <source>A buoy rides the waves, and its chain lifts off the floor to hold it.</source>
        <translation>Una boya cabalga las olas, y su cadena se levanta del fondo para sujetarla.</translation>
    </message>
    <message>
        <source>Wave tank</source>
        <translation>Canal de olas</translation>
    </message>
    <message>
        <source>Regular waves run up a beach, steepen and break.</source>
        <translation>Olas regulares suben por una playa, se empinan y rompen.</translation>
    </message>
    <message>
        <source>Weir</source>
        <translation>Vertedero</translation>
    </message>
    <message>
        <source>A steady flow rises over a sharp crest and plunges into the tailwater.</source>
        <translation>Un caudal constante pasa sobre una cresta afilada y se hunde aguas abajo.</translation>
    </message>
    <message>
        <source>convergent</source>
        <translation>convergente</translation>
    </message>
    <message>
        <source>oscillatory</source>
        <translation>oscilante</translation>
    </message>
    <message>
        <source>divergent</source>
        <translation>divergente</translation>
    </message>
    <message>
        <source>has a yield stress or a flow index, which only 3D scenes have</source>
        <translation>tiene tensión de fluencia o índice de flujo, que solo existen en escenas 3D</translation>
    </message>
    <message>
        <source>is for a volume or a mixing probe</source>
        <translation>es para una sonda de volumen o de mezcla</translation>
    </message>
    <message>
        <source>Yield stress</source>
        <translation>Tensión de fluencia</translation>
    </message>
    <message>
        <source>Under less shear stress it is rigid. Only in 3D.</source>
        <translation>Con menos esfuerzo cortante es rígido. Solo en 3D.</translation>
    </message>
    <message>
        <source>Flow index</source>
        <translation>Índice de flujo</translation>
    </message>
    <message>
        <source>The power of the shear rate in the stress: below 1 it thins as it is sheared. The viscosity is then the consistency, in Pa s^n. Only in 3D.</source>
        <translation>La potencia de la tasa de corte en el esfuerzo: por debajo de 1 se fluidifica al cortarlo. La viscosidad es entonces la consistencia, en Pa s^n. Solo en 3D.</translation>
    </message>
    <message>
        <source>Mixes with</source>
        <translation>Se mezcla con</translation>
    </message>
    <message>
        <source>Liquids that name the same one mix. Any others have a surface between them.</source>
        <translation>Los líquidos que nombran el mismo se mezclan. Entre los demás hay una superficie.</translation>
    </message>
    <message>
        <source>Interface tension</source>
        <translation>Tensión interfacial</translation>
    </message>
    <message>
        <source>Against liquids that it does not mix with; of two, the greater counts. By default the difference of their surface tensions.</source>
        <translation>Frente a los líquidos con los que no se mezcla; de dos, cuenta la mayor. Por defecto, la diferencia de sus tensiones superficiales.</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Aspecto de</translation>
    </message>
    <message>
        <source>With auto the first liquid looks like water, and each later one gets a colour.</source>
        <translation>En automático, el primer líquido parece agua y cada uno de los siguientes recibe un color.</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>leche</translation>
    </message>
    <message>
        <source>wine</source>
        <translation>vino</translation>
    </message>
    <message>
        <source>ketchup</source>
        <translation>kétchup</translation>
    </message>
    <message>
        <source>mud</source>
        <translation>lodo</translation>
    </message>
    <message>
        <source>concrete</source>
        <translation>hormigón</translation>
    </message>
    <message>
        <source>Red, green and blue; white is clear. By default its material&apos;s.</source>
        <translation>Rojo, verde y azul; el blanco es transparente. Por defecto, el de su material.</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentración</translation>
    </message>
    <message>
        <source>Of the dye that concentration and mixing probes read, in any unit.</source>
        <translation>Del tinte que leen las sondas de concentración y de mezcla, en cualquier unidad.</translation>
    </message>
    <message>
        <source>The field that colours the particles, and a surface of the look field. Dye is the liquids&apos; own colours.</source>
        <translation>El campo que colorea las partículas y una superficie con aspecto de campo. Tinte son los colores propios de los líquidos.</translation>
    </message>
    <message>
        <source>is one liquid too many; the limit is {}</source>
        <translation>es un líquido de más; el límite es {}</translation>
    </message>
    <message>
        <source>is {}, whose density differs from that of {} by a ratio of {:.4g}; the limit is {}</source>
        <translation>es {}, cuya densidad difiere de la de {} en un factor de {:.4g}; el límite es {}</translation>
    </message>
    <message>
        <source>is {}, which cannot simulate {} ({}); use isph</source>
        <translation>es {}, que no puede simular {} ({}); use isph</translation>
    </message>
    <message>
        <source>several liquids</source>
        <translation>varios líquidos</translation>
    </message>
    <message>
        <source>a yield stress or a flow index</source>
        <translation>una tensión de fluencia o un índice de flujo</translation>
    </message>
    <message>
        <source>colours that mix</source>
        <translation>colores que se mezclan</translation>
    </message>
    <message>
        <source>a dye</source>
        <translation>un tinte</translation>
    </message>
    <message>
        <source>Of colours, concentrations and liquids that mix, while they are calm. Eddies add to it.</source>
        <translation>De los colores, las concentraciones y los líquidos que se mezclan, mientras están en calma. Los remolinos la aumentan.</translation>
    </message>
    <message>
        <source>Phases become liquids that do not mix; those with the same numbers become one.</source>
        <translation>Las fases pasan a ser líquidos que no se mezclan; las que tienen los mismos números pasan a ser uno.</translation>
    </message>
    <message>
        <source>The surface tension of {} is ignored: it is the same liquid as an earlier one, which has {} N/m.</source>
        <translation>Se ignora la tensión superficial de {}: es el mismo líquido que uno anterior, que tiene {} N/m.</translation>
    </message>
    <message>
        <source>The probe {} will read 0, as no fluids or emitters differ in concentration.</source>
        <translation>La sonda {} leerá 0, pues ningún fluido ni emisor difiere en concentración.</translation>
    </message>
    <message>
        <source>the GPU path cannot simulate {} ({})</source>
        <translation>la ruta de GPU no puede simular {} ({})</translation>
    </message>
    <message>
        <source>mixing</source>
        <translation>mezcla</translation>
    </message>
    <message>
        <source>Sets all the numbers below.</source>
        <translation>Fija todos los números de abajo.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>oil</source>
        <translation>aceite</translation>
    </message>
    <message>
        <source>concentration</source>
        <translation>concentración</translation>
    </message>
    <message>
        <source>Lock exchange</source>
        <translation>Intercambio en esclusa</translation>
    </message>
    <message>
        <source>Dyed brine runs in under fresh water, which flows back over it.</source>
        <translation>Una salmuera teñida avanza bajo agua dulce, que retrocede por encima.</translation>
    </message>
    <message>
        <source>Mixer</source>
        <translation>Mezclador</translation>
    </message>
    <message>
        <source>An impeller stirs blue and yellow water to green in a tank with baffles. The mixing index gives the mixing time.</source>
        <translation>Un rodete agita agua azul y amarilla hasta volverla verde en un tanque con deflectores. El índice de mezcla da el tiempo de mezcla.</translation>
    </message>
    <message>
        <source>Oil and water</source>
        <translation>Aceite y agua</translation>
    </message>
    <message>
        <source>A jet of olive oil breaks into drops, which rise through water and gather in a layer, at half their speed.</source>
        <translation>Un chorro de aceite de oliva se rompe en gotas, que suben por el agua y forman una capa, a la mitad de su velocidad.</translation>
    </message>
    <message>
        <source>Slump test</source>
        <translation>Ensayo de asentamiento</translation>
    </message>
    <message>
        <source>A mould is lifted off fresh concrete, which sags until its yield stress holds it, at half its speed.</source>
        <translation>Se levanta un molde de hormigón fresco, que se asienta hasta que su tensión de fluencia lo sostiene, a la mitad de su velocidad.</translation>
    </message>
    <message>
        <source>it is not a Radiance picture; save the sky as .hdr, and not as EXR or JPEG</source>
        <translation>no es una imagen Radiance; guarde el cielo como .hdr, y no como EXR o JPEG</translation>
    </message>
    <message>
        <source>its header is damaged, or its pixels are not RGB from the top left</source>
        <translation>su cabecera está dañada, o sus píxeles no son RGB desde arriba a la izquierda</translation>
    </message>
    <message>
        <source>it has {}x{} pixels; the limit is 8192x4096</source>
        <translation>tiene {}x{} píxeles; el límite es 8192x4096</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>está dañado o incompleto</translation>
    </message>
    <message>
        <source>HDR file</source>
        <translation>Archivo HDR</translation>
    </message>
    <message>
        <source>A Radiance .hdr panorama, which is seen behind the scene and lights it.</source>
        <translation>Un panorama Radiance .hdr, que se ve detrás de la escena y la ilumina.</translation>
    </message>
    <message>
        <source>Turns the panorama about the upright axis.</source>
        <translation>Gira el panorama en torno al eje vertical.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Multiplies its light, after that has been scaled to a day&apos;s.</source>
        <translation>Multiplica su luz, una vez ajustada a la de un día.</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>Acimut</translation>
    </message>
    <message>
        <source>At 0 it stands towards +z, and at 90 towards +x. By default the background&apos;s.</source>
        <translation>Con 0 está hacia +z, y con 90 hacia +x. Por defecto, el del fondo.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Elevación</translation>
    </message>
    <message>
        <source>Above the horizon. By default the background&apos;s.</source>
        <translation>Sobre el horizonte. Por defecto, la del fondo.</translation>
    </message>
    <message>
        <source>Multiplies the background&apos;s own sunlight.</source>
        <translation>Multiplica la luz solar propia del fondo.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Its diameter. A larger sun casts softer traced shadows. By default the background&apos;s.</source>
        <translation>Su diámetro. Un sol mayor da sombras trazadas más suaves. Por defecto, el del fondo.</translation>
    </message>
    <message>
        <source>is {}; it must be {}, a colour such as [0.1, 0.2, 0.4], or {}</source>
        <translation>es {}; debe ser {}, un color como [0.1, 0.2, 0.4], o {}</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Acabado</translation>
    </message>
    <message>
        <source>With auto, tanks are outlines, what holds water is glass, and the rest is matte.</source>
        <translation>Con auto, los tanques son contornos, lo que contiene agua es vidrio y el resto es mate.</translation>
    </message>
    <message>
        <source>Below 1 it is see-through and outlined, and at 0 it is hidden. By default that of its finish.</source>
        <translation>Por debajo de 1 es translúcido y con contorno, y con 0 se oculta. Por defecto, la de su acabado.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Multiplies the number of particles that trapped air and crests make.</source>
        <translation>Multiplica el número de partículas que generan el aire atrapado y las crestas.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Of foam, on average. By default six times the scene&apos;s depth over its speed.</source>
        <translation>De la espuma, en promedio. Por defecto, seis veces la profundidad de la escena entre su velocidad.</translation>
    </message>
    <message>
        <source>Multiplies their radii, which are about a tenth of the spacing.</source>
        <translation>Multiplica sus radios, que son cerca de un décimo del espaciado.</translation>
    </message>
    <message>
        <source>Most particles</source>
        <translation>Máximo de partículas</translation>
    </message>
    <message>
        <source>No more than this exist at a time.</source>
        <translation>Nunca hay más que estas a la vez.</translation>
    </message>
    <message>
        <source>Refine</source>
        <translation>Refinar</translation>
    </message>
    <message>
        <source>Keeps thin sheets and threads, meets walls flush, and makes calm water a mirror. A raster draft goes without.</source>
        <translation>Conserva láminas e hilos finos, llega a ras de las paredes y hace del agua en calma un espejo. Un borrador rasterizado prescinde de ello.</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Órbita</translation>
    </message>
    <message>
        <source>Circles the target by this much in each simulated second, counter-clockwise seen from above.</source>
        <translation>Rodea el objetivo este ángulo en cada segundo simulado, en sentido antihorario visto desde arriba.</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>The lens&apos;s diameter over its distance from the target. A traced picture blurs what is nearer or further.</source>
        <translation>El diámetro de la lente entre su distancia al objetivo. Una imagen trazada desenfoca lo que está más cerca o más lejos.</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>Obturador</translation>
    </message>
    <message>
        <source>How long it is open. A traced picture blurs what moves in that time.</source>
        <translation>Cuánto tiempo está abierto. Una imagen trazada difumina lo que se mueve en ese tiempo.</translation>
    </message>
    <message>
        <source>Renderer</source>
        <translation>Renderizador</translation>
    </message>
    <message>
        <source>Raster is quick. Traced follows the light, in seconds for each frame; the window shows it while paused.</source>
        <translation>El rasterizado es rápido. El trazado sigue la luz, con segundos por fotograma; la ventana lo muestra en pausa.</translation>
    </message>
    <message>
        <source>Shadow draws only the shadows that fall on it.</source>
        <translation>Sombra dibuja solo las sombras que caen sobre él.</translation>
    </message>
    <message>
        <source>Floor colour</source>
        <translation>Color del suelo</translation>
    </message>
    <message>
        <source>Red, green and blue. By default it suits the background.</source>
        <translation>Rojo, verde y azul. Por defecto, a juego con el fondo.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Leaves these out of the picture. An opacity of 0 hides one solid.</source>
        <translation>Deja esto fuera de la imagen. Una opacidad de 0 oculta un solo sólido.</translation>
    </message>
    <message>
        <source>Marks where they are, in the window.</source>
        <translation>Marca dónde están, en la ventana.</translation>
    </message>
    <message>
        <source>Probes in video</source>
        <translation>Sondas en el vídeo</translation>
    </message>
    <message>
        <source>Videos and frames have those marks too.</source>
        <translation>Los vídeos y los fotogramas también llevan esas marcas.</translation>
    </message>
    <message>
        <source>is {}; it must be later than the key before it</source>
        <translation>es {}; debe ser posterior a la clave anterior</translation>
    </message>
    <message>
        <source>is {}; it must be true, false, or an object of its settings</source>
        <translation>es {}; debe ser true, false o un objeto con sus ajustes</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>color</translation>
    </message>
    <message>
        <source>file</source>
        <translation>archivo</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>It also lights the scene. Transparent needs PNG, MOV or WebM.</source>
        <translation>También ilumina la escena. El transparente necesita PNG, MOV o WebM.</translation>
    </message>
    <message>
        <source>Open Image Denoise failed: {}</source>
        <translation>Open Image Denoise falló: {}</translation>
    </message>
    <message>
        <source>Embree cannot trace here; its error is {}</source>
        <translation>Embree no puede trazar aquí; su error es {}</translation>
    </message>
    <message>
        <source>FFmpeg cannot make {} files here, which need its encoder {}; install a full FFmpeg, or choose another format. It says: {}</source>
        <translation>FFmpeg no puede crear aquí archivos {}, que necesitan su codificador {}; instale un FFmpeg completo o elija otro formato. Dice: {}</translation>
    </message>
    <message>
        <source>studio</source>
        <translation>estudio</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>papel</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>oscuro</translation>
    </message>
    <message>
        <source>noon</source>
        <translation>mediodía</translation>
    </message>
    <message>
        <source>sunset</source>
        <translation>atardecer</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>nublado</translation>
    </message>
    <message>
        <source>transparent</source>
        <translation>transparente</translation>
    </message>
    <message>
        <source>matte</source>
        <translation>mate</translation>
    </message>
    <message>
        <source>glossy</source>
        <translation>brillante</translation>
    </message>
    <message>
        <source>metal</source>
        <translation>metal</translation>
    </message>
    <message>
        <source>glass</source>
        <translation>vidrio</translation>
    </message>
    <message>
        <source>raster</source>
        <translation>rasterizado</translation>
    </message>
    <message>
        <source>traced</source>
        <translation>trazado</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>cuadrícula</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>liso</translation>
    </message>
    <message>
        <source>shadow</source>
        <translation>sombra</translation>
    </message>
    <message>
        <source>liquid</source>
        <translation>líquido</translation>
    </message>
    <message>
        <source>whitewater</source>
        <translation>espuma</translation>
    </message>
    <message>
        <source>emitters</source>
        <translation>emisores</translation>
    </message>
    <message>
        <source>links</source>
        <translation>enlaces</translation>
    </message>
    <message>
        <source>sides</source>
        <translation>lados</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logotipo</translation>
    </message>
    <message>
        <source>Cream pours over a golden letter in slow motion. Put a mesh of your own in its place.</source>
        <translation>La nata cae sobre una letra dorada a cámara lenta. Ponga una malla propia en su lugar.</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>From the nose, which points to the left, to the tail. The origin is a quarter of the way along.</source>
        <translation>Del morro, que apunta a la izquierda, a la cola. El origen está a un cuarto de ese recorrido.</translation>
    </message>
    <message>
        <source>Angle of attack</source>
        <translation>Ángulo de ataque</translation>
    </message>
    <message>
        <source>Raises the nose, against a stream from the left.</source>
        <translation>Levanta el morro, frente a una corriente que viene de la izquierda.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Espesor</translation>
    </message>
    <message>
        <source>As a share of the chord. The section NACA 2412 has 0.12.</source>
        <translation>Como fracción de la cuerda. El perfil NACA 2412 tiene 0,12.</translation>
    </message>
    <message>
        <source>Camber</source>
        <translation>Curvatura</translation>
    </message>
    <message>
        <source>The height of its mean line, as a share of the chord. NACA 2412 has 0.02.</source>
        <translation>La altura de su línea media, como fracción de la cuerda. El NACA 2412 tiene 0,02.</translation>
    </message>
    <message>
        <source>Camber position</source>
        <translation>Posición de la curvatura</translation>
    </message>
    <message>
        <source>Where the mean line is highest, as a share of the chord. NACA 2412 has 0.4.</source>
        <translation>Dónde es más alta la línea media, como fracción de la cuerda. El NACA 2412 tiene 0,4.</translation>
    </message>
    <message>
        <source>For the coefficients. By default an airfoil&apos;s chord, or the solid&apos;s size across the stream.</source>
        <translation>Para los coeficientes. Por defecto, la cuerda de un perfil alar, o el tamaño del sólido transversal a la corriente.</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Each particle, and the end of each chain, leaves a line that fades over this time.</source>
        <translation>Cada partícula, y el extremo de cada cadena, deja una línea que se desvanece en este tiempo.</translation>
    </message>
    <message>
        <source>Moves one end along the rod, with the particles that hang from it by other rods.</source>
        <translation>Mueve un extremo a lo largo de la varilla, con las partículas que cuelgan de él por otras varillas.</translation>
    </message>
    <message>
        <source>as it lies</source>
        <translation>tal como está</translation>
    </message>
    <message>
        <source>differs from the distance between its ends, and both of those are held; move one of them, or give no length</source>
        <translation>difiere de la distancia entre sus extremos, y ambos están sujetos; mueva uno de ellos, o no dé la longitud</translation>
    </message>
    <message>
        <source>is for a flow through a section, or for a force with a component or coefficients</source>
        <translation>es para un caudal a través de una sección, o para una fuerza con una componente o con coeficientes</translation>
    </message>
    <message>
        <source>For a flow, the way through the section that counts as positive. For a force, that of the drag: the stream&apos;s, or else x, unless it is given.</source>
        <translation>Para un caudal, el sentido a través de la sección que cuenta como positivo. Para una fuerza, el del arrastre: si no se da, el de la corriente, o si no x.</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Componente</translation>
    </message>
    <message>
        <source>For a force on a solid: all its parts and its torque, or one number, along the stream or across it.</source>
        <translation>Para la fuerza sobre un sólido: todas sus componentes y su par, o un solo número, a lo largo de la corriente o transversal a ella.</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>Coeficientes</translation>
    </message>
    <message>
        <source>airfoil</source>
        <translation>perfil alar</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>arrastre</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>sustentación</translation>
    </message>
    <message>
        <source>A 0.8 m cube of water collapses in a closed tank and sloshes.</source>
        <translation>Un cubo de agua de 0,8 m se derrumba en un tanque cerrado y chapotea.</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Ala</translation>
    </message>
    <message>
        <source>Smoke passes a wing at 54 km/h. Change its angle of attack, and watch its lift and drag.</source>
        <translation>El humo pasa junto a un ala a 54 km/h. Cambie su ángulo de ataque y observe su sustentación y su arrastre.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot write %1: %2</source>
        <translation>no se puede escribir %1: %2</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you translate into, in that language.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that you translate into, as in the name of its file.</extracomment>
        <translation>es</translation>
    </message>
</context>
<context>
    <name>MechanicsText</name>
    <message>
        <source>&amp;Grab</source>
        <translation>Su&amp;jetar</translation>
    </message>
    <message>
        <source>Drag a particle or a body, and let go to throw it. Elsewhere it stirs the fluid</source>
        <translation>Arrastre una partícula o un cuerpo, y suelte para lanzarlo. En otro lugar agita el fluido</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>Drag between two objects. It starts from a fixed point, or ends in a new particle, where there is none</source>
        <translation>Arrastre entre dos objetos. Donde no hay ninguno, parte de un punto fijo o acaba en una partícula nueva</translation>
    </message>
    <message>
        <source>&amp;Particle</source>
        <translation>&amp;Partícula</translation>
    </message>
    <message>
        <source>Click to place a particle</source>
        <translation>Haga clic para colocar una partícula</translation>
    </message>
    <message>
        <source>&amp;Spring</source>
        <translation>&amp;Resorte</translation>
    </message>
    <message>
        <source>Ro&amp;d</source>
        <translation>&amp;Varilla</translation>
    </message>
    <message>
        <source>P&amp;in</source>
        <translation>F&amp;ijación</translation>
    </message>
    <message>
        <source>Click a particle or a body to pin it, and again to free it</source>
        <translation>Haga clic en una partícula o un cuerpo para fijarlo, y otra vez para soltarlo</translation>
    </message>
    <message>
        <source>C&amp;hain</source>
        <translation>Cad&amp;ena</translation>
    </message>
    <message>
        <source>Drag from its pinned end to its free one</source>
        <translation>Arrastre desde su extremo fijo hasta el libre</translation>
    </message>
    <message>
        <source>C&amp;loth</source>
        <translation>&amp;Tela</translation>
    </message>
    <message>
        <source>Drag from one corner to the opposite one</source>
        <translation>Arrastre desde una esquina hasta la opuesta</translation>
    </message>
    <message>
        <source>&amp;Body</source>
        <translation>C&amp;uerpo</translation>
    </message>
    <message>
        <source>Drag out a free box, or with Ctrl a ball</source>
        <translation>Arrastre para crear una caja libre, o con Ctrl una bola</translation>
    </message>
</context>
<context>
    <name>PaintText</name>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>throw</source>
        <translation>lanzamiento</translation>
    </message>
    <message>
        <source>source</source>
        <translation>fuente</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>calor</translation>
    </message>
    <message>
        <source>&amp;Push</source>
        <translation>Emp&amp;ujar</translation>
    </message>
    <message>
        <source>Drag to push the fluid along</source>
        <translation>Arrastre para empujar el fluido</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Color</translation>
    </message>
    <message>
        <source>Drag to give the fluid the brush&apos;s colour</source>
        <translation>Arrastre para dar al fluido el color del pincel</translation>
    </message>
    <message>
        <source>Paint Colour</source>
        <translation>Pintar color</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>color</translation>
    </message>
    <message>
        <source>&amp;Heat</source>
        <translation>Cal&amp;or</translation>
    </message>
    <message>
        <source>Drag to warm or cool the fluid</source>
        <translation>Arrastre para calentar o enfriar el fluido</translation>
    </message>
    <message>
        <source>Paint Heat</source>
        <translation>Pintar calor</translation>
    </message>
    <message>
        <source>&amp;Solid</source>
        <translation>&amp;Sólido</translation>
    </message>
    <message>
        <source>Drag to draw a wall, cell by cell</source>
        <translation>Arrastre para dibujar una pared, celda a celda</translation>
    </message>
    <message>
        <source>Draw Solid</source>
        <translation>Dibujar sólido</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Drag to cut through fixed solids</source>
        <translation>Arrastre para cortar sólidos fijos</translation>
    </message>
    <message>
        <source>Erase Solid</source>
        <translation>Borrar sólido</translation>
    </message>
    <message>
        <source>eraser</source>
        <translation>borrador</translation>
    </message>
    <message>
        <source>So&amp;urce</source>
        <translation>&amp;Fuente</translation>
    </message>
    <message>
        <source>Click to place a source, or drag to aim a jet</source>
        <translation>Haga clic para colocar una fuente, o arrastre para apuntar un chorro</translation>
    </message>
    <message>
        <source>Place Source</source>
        <translation>Colocar fuente</translation>
    </message>
    <message>
        <source>&amp;Liquid</source>
        <translation>&amp;Líquido</translation>
    </message>
    <message>
        <source>Drag to place liquid of the brush&apos;s colour</source>
        <translation>Arrastre para colocar líquido del color del pincel</translation>
    </message>
    <message>
        <source>Place Liquid</source>
        <translation>Colocar líquido</translation>
    </message>
    <message>
        <source>liquid</source>
        <translation>líquido</translation>
    </message>
    <message>
        <source>Thro&amp;w</source>
        <translation>Lan&amp;zar</translation>
    </message>
    <message>
        <source>Drag to aim a ball of liquid, and release to throw it</source>
        <translation>Arrastre para apuntar una bola de líquido, y suelte para lanzarla</translation>
    </message>
    <message>
        <source>Throw Liquid</source>
        <translation>Lanzar líquido</translation>
    </message>
</context>
<context>
    <name>RiggingText</name>
    <message>
        <source>Place %1</source>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>Drag from a free body to another solid, or to a fixed point</source>
        <translation>Arrastre desde un cuerpo libre hasta otro sólido o hasta un punto fijo</translation>
    </message>
    <message>
        <source>Spr&amp;ing</source>
        <translation>&amp;Resorte</translation>
    </message>
    <message>
        <source>R&amp;od</source>
        <translation>&amp;Varilla</translation>
    </message>
    <message>
        <source>Rop&amp;e</source>
        <translation>&amp;Cuerda</translation>
    </message>
    <message>
        <source>&amp;Hinge</source>
        <translation>&amp;Bisagra</translation>
    </message>
    <message>
        <source>Click a free body to hinge it there, about the axis that points at you</source>
        <translation>Haga clic en un cuerpo libre para articularlo ahí, alrededor del eje que apunta hacia usted</translation>
    </message>
</context>
<context>
    <name>RunNames</name>
    <message>
        <source>%1 off</source>
        <translation>%1 no</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>ejecución %1</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Mover</translation>
    </message>
    <message>
        <source>Click an object, and drag its arrows to move it</source>
        <translation>Haga clic en un objeto y arrastre sus flechas para moverlo</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Click an object, and drag its rings to turn it</source>
        <translation>Haga clic en un objeto y arrastre sus anillos para girarlo</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Girar %1</translation>
    </message>
    <message>
        <source>&amp;Resize</source>
        <translation>Tama&amp;ño</translation>
    </message>
    <message>
        <source>Click an object, and drag its knobs to resize it</source>
        <translation>Haga clic en un objeto y arrastre sus tiradores para redimensionarlo</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Redimensionar %1</translation>
    </message>
    <message>
        <source>Move a Corner of %1</source>
        <translation>Mover un vértice de %1</translation>
    </message>
</context>
<context>
    <name>StirText</name>
    <message>
        <source>&amp;Attract</source>
        <translation>&amp;Atraer</translation>
    </message>
    <message>
        <source>Hold the button to draw the fluid to the pointer</source>
        <translation>Mantenga pulsado el botón para atraer el fluido hacia el puntero</translation>
    </message>
    <message>
        <source>&amp;Push</source>
        <translation>Emp&amp;ujar</translation>
    </message>
    <message>
        <source>Hold the button to push the fluid away from the pointer</source>
        <translation>Mantenga pulsado el botón para alejar el fluido del puntero</translation>
    </message>
    <message>
        <source>&amp;Drop</source>
        <translation>&amp;Dejar caer</translation>
    </message>
    <message>
        <source>Click to drop a ball of fluid there</source>
        <translation>Haga clic para dejar caer ahí una bola de fluido</translation>
    </message>
</context>
<context>
    <name>ToolkitText</name>
    <message>
        <source>unnamed %1</source>
        <translation>sin nombre %1</translation>
    </message>
    <message>
        <source>at %1 s</source>
        <translation>a los %1 s</translation>
    </message>
    <message>
        <source>particle</source>
        <translation>partícula</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>cadena</translation>
    </message>
    <message>
        <source>cloth</source>
        <translation>tela</translation>
    </message>
    <message>
        <source>body</source>
        <translation>cuerpo</translation>
    </message>
    <message>
        <source>Free Box</source>
        <translation>Caja libre</translation>
    </message>
    <message>
        <source>Free Ball</source>
        <translation>Bola libre</translation>
    </message>
    <message>
        <source>Free Cup</source>
        <translation>Taza libre</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijación</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Varilla</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>elbow</source>
        <translation>codo</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>resorte</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>varilla</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>fijación</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Partícula</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Cadena</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>Weight on a Spring</source>
        <translation>Pesa en un resorte</translation>
    </message>
    <message>
        <source>Arm with an Elbow</source>
        <translation>Brazo con codo</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Cloths</source>
        <translation>Telas</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Resortes</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Angular Springs</source>
        <translation>Resortes angulares</translation>
    </message>
    <message>
        <source>Angular spring</source>
        <translation>Resorte angular</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Restricciones</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Restricción</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Turning Paddle</source>
        <translation>Paleta giratoria</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>paleta</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Estanque</translation>
    </message>
    <message>
        <source>Column at One End</source>
        <translation>Columna en un extremo</translation>
    </message>
    <message>
        <source>Jet</source>
        <translation>Chorro</translation>
    </message>
    <message>
        <source>Plume</source>
        <translation>Penacho</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>dye</source>
        <translation>tinte</translation>
    </message>
    <message>
        <source>sink</source>
        <translation>sumidero</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Tanque</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>Trazo</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Lado izquierdo</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Lado derecho</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Lado inferior</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Lado superior</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Dominio</translation>
    </message>
    <message>
        <source>Set Limits</source>
        <translation>Fijar límites</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Líquido</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Parche</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>Sumidero</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emisor</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Calor</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>Sólidos</translation>
    </message>
    <message>
        <source>Liquids</source>
        <translation>Líquidos</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Parches</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>Emisores</translation>
    </message>
    <message>
        <source>Sinks</source>
        <translation>Sumideros</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sondas</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Añadir clave</translation>
    </message>
    <message>
        <source>Add Sine</source>
        <translation>Añadir sinusoide</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinusoide</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Clave %1</translation>
    </message>
    <message>
        <source>Add Schedule Point</source>
        <translation>Añadir punto al programa</translation>
    </message>
    <message>
        <source>Schedule point %1</source>
        <translation>Punto %1 del programa</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>tank</source>
        <translation>tanque</translation>
    </message>
    <message>
        <source>Floating Block</source>
        <translation>Bloque flotante</translation>
    </message>
    <message>
        <source>block</source>
        <translation>bloque</translation>
    </message>
    <message>
        <source>Fill to a Level</source>
        <translation>Llenar hasta un nivel</translation>
    </message>
    <message>
        <source>tap</source>
        <translation>grifo</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Redondo</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>Rectangular</translation>
    </message>
    <message>
        <source>Ball of Water</source>
        <translation>Bola de agua</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>Fill to a level</source>
        <translation>Llenado hasta un nivel</translation>
    </message>
    <message>
        <source>Make Automatic</source>
        <translation>Hacer automático</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>Fluido</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Gota</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Fluids</source>
        <translation>Fluidos</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Gotas</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Rama %1</translation>
    </message>
    <message>
        <source>%1 × %2 cells of %3 mm, in %4 of memory</source>
        <translation>%1 × %2 celdas de %3 mm, en %4 de memoria</translation>
    </message>
    <message>
        <source>&amp;Smoke</source>
        <translation>&amp;Humo</translation>
    </message>
    <message>
        <source>Start a 2D box of air to paint in</source>
        <translation>Crear una caja 2D de aire en la que pintar</translation>
    </message>
    <message>
        <source>&amp;Liquid</source>
        <translation>&amp;Líquido</translation>
    </message>
    <message>
        <source>Start an empty 2D tank to pour liquid in</source>
        <translation>Crear un tanque 2D vacío en el que verter líquido</translation>
    </message>
    <message>
        <source>2D Fluids</source>
        <translation>Fluidos 2D</translation>
    </message>
    <message>
        <source>&amp;Mechanics</source>
        <translation>&amp;Mecánica</translation>
    </message>
    <message>
        <source>Start an empty 2D box for particles, springs, cloth and bodies</source>
        <translation>Crear una caja 2D vacía para partículas, resortes, telas y cuerpos</translation>
    </message>
    <message>
        <source>Drag, but no fluid. Particles: %1</source>
        <translation>Con resistencia, pero sin fluido. Partículas: %1</translation>
    </message>
    <message>
        <source>A vacuum. Particles: %1</source>
        <translation>Vacío. Partículas: %1</translation>
    </message>
    <message>
        <source>2D Mechanics</source>
        <translation>Mecánica 2D</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>Start an empty 3D scene</source>
        <translation>Crear una escena 3D vacía</translation>
    </message>
    <message>
        <source>About %1 particles, %2 mm apart, in %3 of memory</source>
        <translation>Unas %1 partículas, separadas %2 mm, en %3 de memoria</translation>
    </message>
    <message>
        <source>3D Liquids</source>
        <translation>Líquidos 3D</translation>
    </message>
    <message>
        <source>Viscosity %1 Pa s, from smoothing</source>
        <translation>Viscosidad de %1 Pa s, por el suavizado</translation>
    </message>
    <message>
        <source>Viscosity %1 Pa s</source>
        <translation>Viscosidad de %1 Pa s</translation>
    </message>
    <message>
        <source>Force of a Link</source>
        <translation>Fuerza de un enlace</translation>
    </message>
    <message>
        <source>pull</source>
        <translation>tiro</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>cuerda</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>bisagra</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>corredera</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Mooring Chain</source>
        <translation>Cadena de fondeo</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Bisagra</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Corredera</translation>
    </message>
    <message>
        <source>Row of Heights</source>
        <translation>Fila de alturas</translation>
    </message>
    <message>
        <source>gauges</source>
        <translation>limnímetros</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Caudal</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Back side</source>
        <translation>Lado trasero</translation>
    </message>
    <message>
        <source>Front side</source>
        <translation>Lado frontal</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Tubo</translation>
    </message>
    <message>
        <source>Vessel</source>
        <translation>Recipiente</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Cuña</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <translation>Agujero %1</translation>
    </message>
    <message>
        <source>Remove Hole</source>
        <translation>Quitar agujero</translation>
    </message>
    <message>
        <source>Cut a Hole</source>
        <translation>Abrir un agujero</translation>
    </message>
    <message>
        <source>Plate with a Hole</source>
        <translation>Placa con agujero</translation>
    </message>
    <message>
        <source>Replace Tank by Sides</source>
        <translation>Cambiar tanque por lados</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentración</translation>
    </message>
    <message>
        <source>Mixing Index</source>
        <translation>Índice de mezcla</translation>
    </message>
    <message>
        <source>mixing</source>
        <translation>mezcla</translation>
    </message>
    <message>
        <source>Camera key %1</source>
        <translation>Clave de cámara %1</translation>
    </message>
    <message>
        <source>Whitewater</source>
        <translation>Espuma</translation>
    </message>
    <message>
        <source>Add Spray and Foam</source>
        <translation>Añadir salpicaduras y espuma</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Airfoil</source>
        <translation>Perfil alar</translation>
    </message>
    <message>
        <source>wing</source>
        <translation>ala</translation>
    </message>
    <message>
        <source>Rod of %1 m</source>
        <translation>Varilla de %1 m</translation>
    </message>
    <message>
        <source>Draw a particle, a chain or a body with the tools, or take one from the Add menu.</source>
        <translation>Dibuje una partícula, una cadena o un cuerpo con las herramientas, o tome uno del menú Añadir.</translation>
    </message>
    <message>
        <source>Start with Add › Solids › Tank, and fill it with Add › Fluids.</source>
        <translation>Empiece con Añadir › Sólidos › Tanque, y llénelo con Añadir › Fluidos.</translation>
    </message>
    <message>
        <source>Now add water with Add › Fluids, or a jet with Add › Emitters.</source>
        <translation>Ahora añada agua con Añadir › Fluidos, o un chorro con Añadir › Emisores.</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1.</source>
        <extracomment>Ends a message with a full stop.</extracomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation>%1 × %2 × %3 m</translation>
    </message>
</context>
<context>
    <name>spindrift::document::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Añadir a %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplicar %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
</context>
<context>
    <name>spindrift::panels::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>No hay problemas</translation>
    </message>
</context>
<context>
    <name>spindrift::panels::ProfilerPanel</name>
    <message>
        <source>Time for each stage</source>
        <translation>Tiempo de cada etapa</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Tiempo medio</translation>
    </message>
    <message>
        <source>Share of a step</source>
        <translation>Parte del paso</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 ms a step</source>
        <translation>%1 ms por paso</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>superficie</translation>
    </message>
    <message>
        <source>%1 ms a frame</source>
        <translation>%1 ms por fotograma</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>dibujo</translation>
    </message>
</context>
<context>
    <name>spindrift::panels::SceneTree</name>
    <message>
        <source>Objects of the scene</source>
        <translation>Objetos de la escena</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Not ready to run; see Problems.</source>
        <translation>Aún no se puede ejecutar; vea Problemas.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
</context>
<context>
    <name>spindrift::panels::SteeringPanel</name>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Multiplies the scene&apos;s gravity, until the next reset</source>
        <translation>Multiplica la gravedad de la escena, hasta el próximo reinicio</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Tool force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>How hard Attract and Push act, in multiples of gravity</source>
        <translation>Con qué fuerza actúan Atraer y Empujar, en múltiplos de la gravedad</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1 g</translation>
    </message>
    <message>
        <source>Tool radius</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>How far they reach, as a share of the scene&apos;s size</source>
        <translation>Hasta dónde llegan, como fracción del tamaño de la escena</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Its radius, as a share of the domain&apos;s longer side</source>
        <translation>Su radio, como fracción del lado mayor del dominio</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Calor</translation>
    </message>
    <message>
        <source>How far above the ambient temperature the brush is</source>
        <translation>Cuánto supera el pincel la temperatura ambiente</translation>
    </message>
    <message>
        <source>%1 K</source>
        <translation>%1 K</translation>
    </message>
    <message>
        <source>Arrow keys tilt.</source>
        <translation>Flechas: inclinar</translation>
    </message>
    <message>
        <source>Brush colour</source>
        <translation>Color del pincel</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
</context>
<context>
    <name>spindrift::panels::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 s</translation>
    </message>
    <message>
        <source>The timeline holds the frames from %1 s on, in %2 of its %3.</source>
        <translation>La línea de tiempo guarda los fotogramas desde los %1 s, en %2 de sus %3.</translation>
    </message>
</context>
<context>
    <name>spindrift::plots::ResultTable</name>
    <message>
        <source>&amp;Copy the Table</source>
        <translation>&amp;Copiar la tabla</translation>
    </message>
</context>
<context>
    <name>spindrift::plots::RunLog</name>
    <message>
        <source>Density error</source>
        <translation>Error de densidad</translation>
    </message>
    <message>
        <source>Divergence left</source>
        <translation>Divergencia residual</translation>
    </message>
    <message>
        <source>worst cell</source>
        <translation>peor celda</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>implicit step</source>
        <translation>paso implícito</translation>
    </message>
    <message>
        <source>pressure</source>
        <translation>presión</translation>
    </message>
    <message>
        <source>divergence</source>
        <translation>divergencia</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>cinética</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>potencial</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>%1, torque</source>
        <translation>%1, par</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Caudal</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>%1, coefficients</source>
        <translation>%1, coeficientes</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentración</translation>
    </message>
    <message>
        <source>Mixing index</source>
        <translation>Índice de mezcla</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>limit for the mean</source>
        <translation>límite de la media</translation>
    </message>
</context>
<context>
    <name>spindrift::plots::StatisticsPanel</name>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Olas</translation>
    </message>
    <message>
        <source>Statistics of the probes</source>
        <translation>Estadísticas de las sondas</translation>
    </message>
    <message>
        <source>This run has no probes. Add › Probes puts one in the scene.</source>
        <translation>Esta simulación no tiene sondas. Añadir › Sondas pone una en la escena.</translation>
    </message>
    <message>
        <source>From %1 s on, which the scene&apos;s “Average from” sets.</source>
        <translation>Desde los %1 s, como fija «Promediar desde» en la escena.</translation>
    </message>
    <message>
        <source>By %1, the mixing time is %2 s.</source>
        <translation>Según %1, el tiempo de mezcla es de %2 s.</translation>
    </message>
</context>
<context>
    <name>spindrift::plots::TimePlot</name>
    <message>
        <source>Click to go to a time. The wheel zooms, Shift-drag pans, and a double click shows all.</source>
        <translation>Haga clic para ir a un instante. La rueda amplía, arrastrar con Mayús desplaza y un doble clic muestra todo.</translation>
    </message>
    <message>
        <source>Options of %1</source>
        <translation>Opciones de %1</translation>
    </message>
    <message>
        <source>Scale, export and measurements</source>
        <translation>Escala, exportación y mediciones</translation>
    </message>
    <message>
        <source>&amp;Log Scale</source>
        <translation>Escala &amp;logarítmica</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Mostrar &amp;todo</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Exportar como &amp;CSV…</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>Exportar gráfica</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tablas (*.csv)</translation>
    </message>
    <message>
        <source>Export as &amp;PNG…</source>
        <translation>Exportar como &amp;PNG…</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>Load &amp;Measurements…</source>
        <translation>Cargar &amp;mediciones…</translation>
    </message>
    <message>
        <source>Load Measurements</source>
        <translation>Cargar mediciones</translation>
    </message>
    <message>
        <source>Tables (*.csv *.txt *.tsv *.dat);;All files (*)</source>
        <translation>Tablas (*.csv *.txt *.tsv *.dat);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Remove Measurements</source>
        <translation>&amp;Quitar mediciones</translation>
    </message>
    <message>
        <source>The column to lay over %1:</source>
        <translation>La columna que se superpone a %1:</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>&amp;Enlarge</source>
        <translation>Ampl&amp;iar</translation>
    </message>
</context>
<context>
    <name>spindrift::properties::Editor</name>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>x y; x y; …</source>
        <translation>x y; x y; …</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>low</source>
        <translation>inferior</translation>
    </message>
    <message>
        <source>high</source>
        <translation>superior</translation>
    </message>
</context>
<context>
    <name>spindrift::properties::PropertyPanel</name>
    <message>
        <source>Allowed: %1.</source>
        <translation>Se admite: %1.</translation>
    </message>
    <message>
        <source>A change applies at once.</source>
        <translation>Un cambio se aplica al instante.</translation>
    </message>
    <message>
        <source>A change needs a reset.</source>
        <translation>Un cambio requiere reiniciar.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 debe ser %2.</translation>
    </message>
</context>
<context>
    <name>spindrift::viewport::CameraRig</name>
    <message>
        <source>Set Camera Key</source>
        <translation>Poner clave de cámara</translation>
    </message>
    <message>
        <source>Remove Camera Key</source>
        <translation>Quitar clave de cámara</translation>
    </message>
</context>
<context>
    <name>spindrift::viewport::Overlay</name>
    <message>
        <source>Open space</source>
        <translation>Espacio abierto</translation>
    </message>
    <message>
        <source>Domain %1 × %2 m</source>
        <translation>Dominio %1 × %2 m</translation>
    </message>
    <message>
        <source>Tank %1</source>
        <translation>Tanque %1</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>Floor grid %1 m</source>
        <translation>Cuadrícula del suelo %1 m</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 fotogramas/s</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <translation>Tiempo %1 s</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 celdas</translation>
    </message>
    <message>
        <source>%1 particles</source>
        <translation>%1 partículas</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>The scene is empty. Start with Add › Solids › Tank.</source>
        <translation>La escena está vacía. Empiece con Añadir › Sólidos › Tanque.</translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation>%1 m/s²</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>gravedad</translation>
    </message>
    <message>
        <source>tilt %1°</source>
        <translation>inclin. %1°</translation>
    </message>
    <message>
        <source>Tracing…</source>
        <translation>Trazando…</translation>
    </message>
</context>
<context>
    <name>spindrift::viewport::Viewport</name>
    <message>
        <source>The scene cannot be drawn, because this display has no OpenGL 3.3.

Update the graphics driver, or on Debian or Ubuntu install a software one:
sudo apt install libglx-mesa0 libgl1-mesa-dri

You can still edit, run and save scenes, and read their plots.</source>
        <translation>No se puede dibujar la escena porque esta pantalla no tiene OpenGL 3.3.

Actualice el controlador gráfico o, en Debian o Ubuntu, instale uno por software:
sudo apt install libglx-mesa0 libgl1-mesa-dri

Aun así puede editar, ejecutar y guardar escenas, y leer sus gráficas.</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Visor</translation>
    </message>
    <message>
        <source>W, A, S and D fly the camera. The arrow keys tilt gravity.</source>
        <translation>W, A, S y D mueven la cámara. Las flechas inclinan la gravedad.</translation>
    </message>
</context>
<context>
    <name>spindrift::widgets::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>spindrift::window::ConvergeDialog</name>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Estadística</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>Gruesa</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Fina</translation>
    </message>
    <message>
        <source>Error bar (±)</source>
        <translation>Barra de error (±)</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Extrapolated</source>
        <translation>Extrapolado</translation>
    </message>
    <message>
        <source>Is It Converged?</source>
        <translation>¿Ha convergido?</translation>
    </message>
    <message>
        <source>Results of the three runs</source>
        <translation>Resultados de las tres simulaciones</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Exportar como &amp;CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>The scene runs three times for %1 s, and its probes are compared from %2 s on.</source>
        <translation>La escena se simula tres veces durante %1 s, y sus sondas se comparan desde los %2 s.</translation>
    </message>
    <message>
        <source>the finest of the three</source>
        <translation>la más fina de las tres</translation>
    </message>
    <message>
        <source>the middle one</source>
        <translation>la intermedia</translation>
    </message>
    <message>
        <source>the coarsest</source>
        <translation>la más gruesa</translation>
    </message>
    <message>
        <source>The scene&apos;s own resolution is</source>
        <translation>La resolución de la escena es</translation>
    </message>
    <message>
        <source>Ratio of the spacings</source>
        <translation>Razón entre los espaciados</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Empezando…</translation>
    </message>
    <message>
        <source>Run %1 of 3</source>
        <translation>Simulación %1 de 3</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, quedan unos %2</translation>
    </message>
    <message>
        <source>not settled: %1</source>
        <translation>sin estabilizar: %1</translation>
    </message>
    <message>
        <source>Spacings of %1, %2 and %3 mm. Statistics that have settled: %4 of %5. An error bar lies around the fine value.</source>
        <translation>Espaciados de %1, %2 y %3 mm. Estadísticas estabilizadas: %4 de %5. La barra de error rodea el valor fino.</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Exportar tabla</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tablas (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Cancelando…</translation>
    </message>
</context>
<context>
    <name>spindrift::window::ExportDialog</name>
    <message>
        <source>Export Video</source>
        <translation>Exportar vídeo</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play Video</source>
        <translation>Reproducir vídeo</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation>Cancelado. No se guardó nada.</translation>
    </message>
    <message>
        <source>Saved %1 and %2</source>
        <translation>Se guardaron %1 y %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>personalizado</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>HD</source>
        <translation>HD</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>Full HD</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Simulate the scene again</source>
        <translation>Simular la escena de nuevo</translation>
    </message>
    <message>
        <source>The frames on the timeline</source>
        <translation>Los fotogramas de la línea de tiempo</translation>
    </message>
    <message>
        <source>Show the time and the legend</source>
        <translation>Mostrar el tiempo y la leyenda</translation>
    </message>
    <message>
        <source>Draft: fastest</source>
        <translation>Borrador: la más rápida</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Buena</translation>
    </message>
    <message>
        <source>Best: for editing</source>
        <translation>Óptima: para editar</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Size (pixels)</source>
        <translation>Tamaño (píxeles)</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Skip (s of video)</source>
        <translation>Omitir (s de vídeo)</translation>
    </message>
    <message>
        <source>Length (s of video)</source>
        <translation>Duración (s de vídeo)</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Rótulos</translation>
    </message>
    <message>
        <source>Also write</source>
        <translation>Escribir también</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Into a new folder beside the video, for ParaView, Blender or a replay</source>
        <translation>En una carpeta nueva junto al vídeo, para ParaView, Blender o una repetición</translation>
    </message>
    <message>
        <source>Particles (VTU)</source>
        <translation>Partículas (VTU)</translation>
    </message>
    <message>
        <source>Fields (VTI)</source>
        <translation>Campos (VTI)</translation>
    </message>
    <message>
        <source>Poses of the solids (CSV)</source>
        <translation>Poses de los sólidos (CSV)</translation>
    </message>
    <message>
        <source>Solids and their poses (OBJ, CSV)</source>
        <translation>Sólidos y sus poses (OBJ, CSV)</translation>
    </message>
    <message>
        <source>Surface with velocity (PLY)</source>
        <translation>Superficie con velocidad (PLY)</translation>
    </message>
    <message>
        <source>Surface (OBJ)</source>
        <translation>Superficie (OBJ)</translation>
    </message>
    <message>
        <source>The video shows what you saw, with all steering, from the present camera.</source>
        <translation>El vídeo muestra lo que vio, con todas sus intervenciones, desde la cámara actual.</translation>
    </message>
    <message>
        <source>The scene runs from its start with your drops, but without your tilting and stirring.</source>
        <translation>La escena se ejecuta desde el inicio con sus gotas, pero sin lo que inclinó ni lo que agitó.</translation>
    </message>
    <message>
        <source>The scene runs from its start, with the present camera, settings and drops.</source>
        <translation>La escena se ejecuta desde el inicio, con la cámara, los ajustes y las gotas actuales.</translation>
    </message>
    <message>
        <source>Save Video As</source>
        <translation>Guardar vídeo como</translation>
    </message>
    <message>
        <source>Give the video a file name.</source>
        <translation>Dé un nombre de archivo al vídeo.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist or cannot be written to.</source>
        <translation>La carpeta %1 no existe o no se puede escribir en ella.</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ya existe. ¿Desea reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>Fotograma %1 de %2</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, quedan unos %2</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Cancelando…</translation>
    </message>
    <message>
        <source>Raster: quick</source>
        <translation>Rasterizado: rápido</translation>
    </message>
    <message>
        <source>Traced: true light, seconds for each frame</source>
        <translation>Trazado: luz real, segundos por fotograma</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Renderer</source>
        <translation>Renderizador</translation>
    </message>
    <message>
        <source>MP4: plays anywhere</source>
        <translation>MP4: se reproduce en cualquier parte</translation>
    </message>
    <message>
        <source>MOV: ProRes 4444 with alpha, for editing</source>
        <translation>MOV: ProRes 4444 con alfa, para edición</translation>
    </message>
    <message>
        <source>WebM: with alpha, for the web</source>
        <translation>WebM: con alfa, para la web</translation>
    </message>
    <message>
        <source>PNG: a folder of pictures with alpha</source>
        <translation>PNG: una carpeta de imágenes con alfa</translation>
    </message>
</context>
<context>
    <name>spindrift::window::FileCommands</name>
    <message>
        <source>scene</source>
        <translation>escena</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Desea guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>Abrir escena</translation>
    </message>
    <message>
        <source>Scenes (*.json *.jsonc);;All files (*)</source>
        <translation>Escenas (*.json *.jsonc);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open Run</source>
        <translation>Abrir ejecución</translation>
    </message>
    <message>
        <source>This is the stored run in %1. Reset simulates its scene again.</source>
        <translation>Esta es la ejecución guardada en %1. Reiniciar simula su escena de nuevo.</translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <translation>Guardar escena como</translation>
    </message>
    <message>
        <source>Scenes (*.json)</source>
        <translation>Escenas (*.json)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Import Mesh</source>
        <translation>Importar malla</translation>
    </message>
    <message>
        <source>A mesh needs a 3D scene. File › New starts one.</source>
        <translation>Una malla necesita una escena 3D. Archivo › Nuevo crea una.</translation>
    </message>
    <message>
        <source>Particles (%1 *.ply *.csv);;All files (*)</source>
        <translation>Partículas (%1 *.ply *.csv);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import Particles</source>
        <translation>Importar partículas</translation>
    </message>
    <message>
        <source>Particles from a file need a 3D scene. File › New starts one.</source>
        <translation>Las partículas de un archivo necesitan una escena 3D. Archivo › Nuevo crea una.</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Spindrift ended before the changes to %1 were saved (%2). Restore them?</source>
        <translation>Spindrift terminó antes de que se guardaran los cambios de %1 (%2). ¿Desea restaurarlos?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>Preguntar más &amp;tarde</translation>
    </message>
    <message>
        <source>Meshes, CAD parts and terrain (%1);;All files (*)</source>
        <translation>Mallas, piezas CAD y terrenos (%1);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>spindrift::window::GalleryDialog</name>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Built-in scenes</source>
        <translation>Escenas incluidas</translation>
    </message>
</context>
<context>
    <name>spindrift::window::MainWindow</name>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Software renderer: %1</source>
        <translation>Renderizador por software: %1</translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation>GPU: %1</translation>
    </message>
    <message>
        <source>The scene has changed in ways that need a reset. Until then, the old one runs.</source>
        <translation>Los cambios de la escena requieren reiniciar. Hasta entonces se ejecuta la anterior.</translation>
    </message>
    <message>
        <source>Step %1 · dt %2 ms · %3</source>
        <translation>Paso %1 · dt %2 ms · %3</translation>
    </message>
    <message>
        <source>The scene has reached its duration. Play goes on; Reset starts again.</source>
        <translation>La escena ha alcanzado su duración. Reproducir continúa; Reiniciar vuelve a empezar.</translation>
    </message>
    <message>
        <source>There is no picture to save.</source>
        <translation>No hay ninguna imagen que guardar.</translation>
    </message>
    <message>
        <source>Save Screenshot</source>
        <translation>Guardar captura</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>There is nothing to export until the scene can run. Problems lists what it needs.</source>
        <translation>No hay nada que exportar hasta que la escena se pueda ejecutar. En Problemas se indica lo que le falta.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Convergencia</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sondas</translation>
    </message>
    <message>
        <source>This run has no probes. Add › Probes puts one in the scene.</source>
        <translation>Esta ejecución no tiene sondas. Añadir › Sondas pone una en la escena.</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>The language changes when the window opens again. Reopen it now? The scene keeps its unsaved changes; the run and the undo history start anew.</source>
        <translation>El idioma cambia al abrir de nuevo la ventana. ¿Desea reabrirla ahora? La escena conserva sus cambios sin guardar; la ejecución y el historial de deshacer empiezan de cero.</translation>
    </message>
    <message>
        <source>&amp;Reopen</source>
        <translation>&amp;Reabrir</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>Más &amp;tarde</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>New &amp;2D</source>
        <translation>Nuevo en &amp;2D</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a scene file</source>
        <translation>Abrir un archivo de escena</translation>
    </message>
    <message>
        <source>Open R&amp;un…</source>
        <translation>Abrir e&amp;jecución…</translation>
    </message>
    <message>
        <source>Look at a run&apos;s folder again, with its plots</source>
        <translation>Volver a ver la carpeta de una ejecución, con sus gráficas</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>Ga&amp;lería…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Choose a built-in scene by its picture</source>
        <translation>Elegir una escena incluida por su imagen</translation>
    </message>
    <message>
        <source>&amp;Built-in Scenes</source>
        <translation>Escenas incl&amp;uidas</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save the scene with its camera</source>
        <translation>Guardar la escena con su cámara</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Import Mesh…</source>
        <translation>&amp;Importar malla…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Save Screensho&amp;t…</source>
        <translation>Guardar cap&amp;tura…</translation>
    </message>
    <message>
        <source>Save the viewport as a picture</source>
        <translation>Guardar el visor como imagen</translation>
    </message>
    <message>
        <source>&amp;Export Video…</source>
        <translation>&amp;Exportar vídeo…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation>Du&amp;plicar</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Re&amp;nombrar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer %1</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Aña&amp;dir</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add an object to the scene</source>
        <translation>Añadir un objeto a la escena</translation>
    </message>
    <message>
        <source>Mesh from a File…</source>
        <translation>Malla desde un archivo…</translation>
    </message>
    <message>
        <source>Fluid from a File of Particles…</source>
        <translation>Fluido desde un archivo de partículas…</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulación</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pausa&amp;r</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Avanzar</translation>
    </message>
    <message>
        <source>Go to the next frame, or at the end take one time step</source>
        <translation>Ir al fotograma siguiente o, al final, dar un paso de tiempo</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Re&amp;troceder</translation>
    </message>
    <message>
        <source>Go to the frame before</source>
        <translation>Ir al fotograma anterior</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>Re&amp;petir</translation>
    </message>
    <message>
        <source>Shift+Space</source>
        <translation>Shift+Space</translation>
    </message>
    <message>
        <source>Play the timeline from its first frame</source>
        <translation>Reproducir la línea de tiempo desde su primer fotograma</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Re&amp;iniciar</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Start the scene again, with all its changes</source>
        <translation>Empezar la escena de nuevo, con todos sus cambios</translation>
    </message>
    <message>
        <source>&amp;Drop a Ball</source>
        <translation>&amp;Dejar caer una bola</translation>
    </message>
    <message>
        <source>Drop a ball of fluid in the middle</source>
        <translation>Dejar caer una bola de fluido en el centro</translation>
    </message>
    <message>
        <source>Reset &amp;Gravity</source>
        <translation>&amp;Gravedad inicial</translation>
    </message>
    <message>
        <source>Go back to the scene&apos;s own gravity</source>
        <translation>Volver a la gravedad propia de la escena</translation>
    </message>
    <message>
        <source>Timeline &amp;Memory…</source>
        <translation>&amp;Memoria de la línea de tiempo…</translation>
    </message>
    <message>
        <source>De&amp;vice</source>
        <translation>Dispositi&amp;vo</translation>
    </message>
    <message>
        <source>&amp;CPU</source>
        <translation>&amp;CPU</translation>
    </message>
    <message>
        <source>Start again, and simulate on the processor</source>
        <translation>Empezar de nuevo y simular en el procesador</translation>
    </message>
    <message>
        <source>&amp;GPU</source>
        <translation>&amp;GPU</translation>
    </message>
    <message>
        <source>Start again, and simulate on the graphics card</source>
        <translation>Empezar de nuevo y simular en la tarjeta gráfica</translation>
    </message>
    <message>
        <source>Timeline Memory</source>
        <translation>Memoria de la línea de tiempo</translation>
    </message>
    <message>
        <source>The most memory for frames, in MB.
When it is full, the oldest frames go.</source>
        <translation>La memoria máxima para fotogramas, en MB.
Cuando se llena, se descartan los más antiguos.</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>&amp;Encuadrar todo</translation>
    </message>
    <message>
        <source>Show the whole scene</source>
        <translation>Mostrar toda la escena</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>&amp;Frontal</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>&amp;Lateral</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Superior</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>A&amp;utomatic Camera</source>
        <translation>Cámara a&amp;utomática</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Let the camera follow the scene&apos;s size</source>
        <translation>Dejar que la cámara se adapte al tamaño de la escena</translation>
    </message>
    <message>
        <source>&amp;Look and Colours</source>
        <translation>&amp;Aspecto y colores</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Show the View panel</source>
        <translation>Mostrar el panel Vista</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Ve&amp;ntana</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <source>Put every panel back in its place</source>
        <translation>Devolver cada panel a su sitio</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Teclado y ratón</translation>
    </message>
    <message>
        <source>Spindrift %1
A workbench for fluid simulation.

Free software under the GNU General Public License, version 3.</source>
        <translation>Spindrift %1
Un banco de trabajo para la simulación de fluidos.

Software libre bajo la Licencia Pública General de GNU, versión 3.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>&amp;About Spindrift</source>
        <translation>&amp;Acerca de Spindrift</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Switch to the Defaults</source>
        <translation>Usar los predeterminados</translation>
    </message>
    <message>
        <source>There is nothing to compare until the scene can run. Problems lists what it needs.</source>
        <translation>No hay nada que comparar hasta que la escena pueda simularse. Problemas indica lo que necesita.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Add a mesh, a STEP part or terrain from a file</source>
        <translation>Añadir una malla, una pieza STEP o un terreno desde un archivo</translation>
    </message>
    <message>
        <source>Is It &amp;Converged?…</source>
        <translation>¿&amp;Ha convergido?…</translation>
    </message>
    <message>
        <source>Run the scene at three resolutions, and give each probe an error bar</source>
        <translation>Simular la escena con tres resoluciones y dar a cada sonda una barra de error</translation>
    </message>
    <message>
        <source>Make a video of the scene or of the timeline</source>
        <translation>Crear un vídeo de la escena o de la línea de tiempo</translation>
    </message>
    <message>
        <source>Set Camera &amp;Key</source>
        <translation>&amp;Poner clave de cámara</translation>
    </message>
    <message>
        <source>In a video, the camera will be here at this time</source>
        <translation>En un vídeo, la cámara estará aquí en este instante</translation>
    </message>
    <message>
        <source>&amp;Remove Camera Key</source>
        <translation>&amp;Quitar clave de cámara</translation>
    </message>
    <message>
        <source>Shift+K</source>
        <translation>Shift+K</translation>
    </message>
    <message>
        <source>Remove the key that is nearest to this time</source>
        <translation>Quitar la clave más cercana a este instante</translation>
    </message>
    <message>
        <source>F&amp;ollow Camera Keys</source>
        <translation>Se&amp;guir las claves de cámara</translation>
    </message>
    <message>
        <source>Look through the video&apos;s camera, until you move it</source>
        <translation>Mirar por la cámara del vídeo, hasta que la mueva</translation>
    </message>
    <message>
        <source>Show &amp;Video Frame</source>
        <translation>Mostrar el encuadre del &amp;vídeo</translation>
    </message>
    <message>
        <source>Dim what an exported video leaves out</source>
        <translation>Atenuar lo que un vídeo exportado deja fuera</translation>
    </message>
    <message>
        <source>Plot Ear&amp;lier Runs Too</source>
        <translation>Trazar también las &amp;ejecuciones anteriores</translation>
    </message>
    <message>
        <source>After a reset, keep the curves from before, named by what differs</source>
        <translation>Tras reiniciar, conservar las curvas anteriores, con el nombre de lo que las distingue</translation>
    </message>
    <message>
        <source>&amp;Forget Earlier Runs</source>
        <translation>&amp;Olvidar las ejecuciones anteriores</translation>
    </message>
    <message>
        <source>Dark &amp;Viewport in a Dark Theme</source>
        <translation>&amp;Vista oscura con un tema oscuro</translation>
    </message>
    <message>
        <source>Show pale scenes on dark. Videos keep the scene&apos;s own background</source>
        <translation>Mostrar las escenas claras sobre fondo oscuro. Los vídeos conservan el fondo de la escena</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>Panel &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>Panel &amp;anterior</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
</context>
<context>
    <name>spindrift::window::MeshDialog</name>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>metros</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>centímetros</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>milímetros</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>pulgadas</translation>
    </message>
    <message>
        <source>y, as in glTF and most OBJ files</source>
        <translation>y, como en glTF y la mayoría de los OBJ</translation>
    </message>
    <message>
        <source>z, as in most CAD programs</source>
        <translation>z, como en la mayoría de los programas CAD</translation>
    </message>
    <message>
        <source>Stand it in the middle of the floor</source>
        <translation>Colocarla en el centro del suelo</translation>
    </message>
    <message>
        <source>Otherwise it keeps the coordinates that it has in the file.</source>
        <translation>Si no, conserva las coordenadas que tiene en el archivo.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>&amp;Unit of the file</source>
        <translation>&amp;Unidad del archivo</translation>
    </message>
    <message>
        <source>Up &amp;axis</source>
        <translation>Eje &amp;vertical</translation>
    </message>
    <message>
        <source>Length × height × depth</source>
        <translation>Largo × alto × fondo</translation>
    </message>
    <message>
        <source>Add &amp;to</source>
        <translation>Aña&amp;dir a</translation>
    </message>
    <message>
        <source>The file cannot be imported: %1.</source>
        <translation>No se puede importar el archivo: %1.</translation>
    </message>
    <message>
        <source>%1 triangles.</source>
        <translation>%1 triángulos.</translation>
    </message>
    <message>
        <source>The scene measures %1.</source>
        <translation>La escena mide %1.</translation>
    </message>
    <message>
        <source>These sizes are far apart, so check the unit.</source>
        <translation>Estos tamaños son muy distintos; revise la unidad.</translation>
    </message>
    <message>
        <source>as the file states</source>
        <translation>la que declara el archivo</translation>
    </message>
</context>
<context>
    <name>spindrift::window::ShortcutsDialog</name>
    <message>
        <source>Keys and Mouse</source>
        <translation>Teclado y ratón</translation>
    </message>
    <message>
        <source>In the viewport</source>
        <translation>En el visor</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Orbitar</translation>
    </message>
    <message>
        <source>Drag; with Alt when a tool takes the drag</source>
        <translation>Arrastrar; con Alt si una herramienta usa el arrastre</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Middle-drag or Shift-drag</source>
        <translation>Arrastrar con el botón central o con Mayús</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Mirar alrededor</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>Arrastrar con el botón derecho</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Volar</translation>
    </message>
    <message>
        <source>W, A, S, D; Q down, E up</source>
        <translation>W, A, S, D; Q baja, E sube</translation>
    </message>
    <message>
        <source>Tilt gravity</source>
        <translation>Inclinar la gravedad</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Teclas de flecha</translation>
    </message>
    <message>
        <source>Select; select nothing</source>
        <translation>Seleccionar; no seleccionar nada</translation>
    </message>
    <message>
        <source>Click; Esc</source>
        <translation>Clic; Esc</translation>
    </message>
    <message>
        <source>Drag a handle in larger steps</source>
        <translation>Arrastrar un tirador a pasos mayores</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>In a plot</source>
        <translation>En una gráfica</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>Ir a un instante</translation>
    </message>
    <message>
        <source>Zoom; show all</source>
        <translation>Zoom; mostrar todo</translation>
    </message>
    <message>
        <source>Log scale, export, measurements</source>
        <translation>Escala logarítmica, exportar, mediciones</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Click or drag; Left, Right</source>
        <translation>Clic o arrastrar; flechas izquierda y derecha</translation>
    </message>
    <message>
        <source>Wheel or Up, Down; double click</source>
        <translation>Rueda o flechas arriba y abajo; doble clic</translation>
    </message>
    <message>
        <source>Enlarge; put back</source>
        <translation>Ampliar; devolver a su sitio</translation>
    </message>
    <message>
        <source>Return; Esc</source>
        <translation>Intro; Esc</translation>
    </message>
</context>
<context>
    <name>spindrift::workers::LiveRun</name>
    <message>
        <source>%1 The device is now the CPU.</source>
        <translation>%1 El dispositivo es ahora la CPU.</translation>
    </message>
    <message>
        <source>The scene cannot run yet. Problems lists what it needs.</source>
        <translation>La escena aún no se puede ejecutar. En Problemas se indica lo que le falta.</translation>
    </message>
</context>
</TS>
