<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
        <translation>内存不足；请减少粒子或使用更粗的表面网格</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>it cannot be opened: {}</source>
        <translation>无法打开：{}</translation>
    </message>
    <message>
        <source>it cannot be read: {}</source>
        <translation>无法读取：{}</translation>
    </message>
    <message>
        <source>it is larger than the limit of {}</source>
        <translation>大小超过了 {} 的上限</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有该文件或文件夹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>权限不足</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>设备上没有剩余空间</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统为只读</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>这不是文件夹</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation>第 {} 行：{}</translation>
    </message>
    <message>
        <source>there are {} values under {} headings{}</source>
        <translation>有 {} 个值，却只有 {} 个列标题{}</translation>
    </message>
    <message>
        <source>; with decimal commas, separate the columns by semicolons</source>
        <translation>；若以逗号作小数点，请用分号分隔各列</translation>
    </message>
    <message>
        <source>{} has the unit &quot;{}&quot; here and &quot;{}&quot; in its heading; keep one</source>
        <translation>{} 在此处的单位是“{}”，在列标题中却是“{}”；请只保留一个</translation>
    </message>
    <message>
        <source>no line has the headings {} and any of {}</source>
        <translation>没有一行同时含有列标题 {} 以及 {} 中的任意一个</translation>
    </message>
    <message>
        <source>no numbers follow these headings</source>
        <translation>这些列标题之后没有数字</translation>
    </message>
    <message>
        <source>two columns are called {}; keep one</source>
        <translation>有两列都名为 {}；请只保留一列</translation>
    </message>
    <message>
        <source>{} is {}; it must be a plain number, with no unit or thousands separator</source>
        <translation>{} 为{}；它必须是纯数字，不带单位或千位分隔符</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>{} is &quot;{}&quot;, but earlier numbers have a decimal &apos;{}&apos;; use one kind, and no thousands separator</source>
        <translation>{} 为“{}”，但前面的数字以“{}”作小数点；请统一写法，且不要使用千位分隔符</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it is not a text file; save it as CSV</source>
        <translation>这不是文本文件；请将其另存为 CSV</translation>
    </message>
    <message>
        <source>no line has the heading time and another one beside it</source>
        <translation>没有一行同时含有列标题 time 和另一个列标题</translation>
    </message>
    <message>
        <source>above {:.10g}</source>
        <translation>大于 {:.10g}</translation>
    </message>
    <message>
        <source>of at least {:.10g}</source>
        <translation>不小于 {:.10g}</translation>
    </message>
    <message>
        <source>above {:.10g} and up to {:.10g}</source>
        <translation>大于 {:.10g} 且不超过 {:.10g}</translation>
    </message>
    <message>
        <source>from {:.10g} to {:.10g}</source>
        <translation>从 {:.10g} 到 {:.10g}</translation>
    </message>
    <message>
        <source>Anticlockwise.</source>
        <translation>逆时针方向。</translation>
    </message>
    <message>
        <source>{} {}</source>
        <translation>{}（{}）</translation>
    </message>
    <message>
        <source>{}, in {}</source>
        <translation>{}，单位为 {}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>用双引号括起的文本</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>a list of points such as [[0, 0], [1, 0.5]]</source>
        <translation>点的列表，如 [[0, 0], [1, 0.5]]</translation>
    </message>
    <message>
        <source>three numbers [x, y, z]</source>
        <translation>三个数 [x, y, z]</translation>
    </message>
    <message>
        <source>two numbers [x, y]</source>
        <translation>两个数 [x, y]</translation>
    </message>
    <message>
        <source>three numbers [red, green, blue]</source>
        <translation>三个数 [红, 绿, 蓝]</translation>
    </message>
    <message>
        <source>line {}: {} has the unit &quot;{}&quot;; it must be one such as {} or {}</source>
        <translation>第 {} 行：{} 的单位是“{}”；必须是 {} 或 {} 之类的单位</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{} 和 {}</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <translation>{} 或 {}</translation>
    </message>
    <message>
        <source>,</source>
        <translation>,</translation>
    </message>
    <message>
        <source>{:.3g} bytes</source>
        <translation>{:.3g} 字节</translation>
    </message>
    <message>
        <source>The free body {} left the domain, and was stopped there.</source>
        <translation>自由刚体 {} 离开了计算域，已在该处停止。</translation>
    </message>
    <message>
        <source>its attribute &quot;{}&quot; is of a kind that cannot be read</source>
        <translation>其属性“{}”的类型无法读取</translation>
    </message>
    <message>
        <source>it is bgeo of version {}; only version 5 can be read</source>
        <translation>这是版本 {} 的 bgeo；只能读取版本 5</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a type of number that can be read</source>
        <translation>“{}”不是可读取的数值类型</translation>
    </message>
    <message>
        <source>it has &quot;{}&quot; where a count must stand</source>
        <translation>应为数量之处却是“{}”</translation>
    </message>
    <message>
        <source>it is cut off</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>it is cut off or damaged: it announces {} items, and only {} follow</source>
        <translation>文件不完整或已损坏：声明有 {} 项，实际只有 {} 项</translation>
    </message>
    <message>
        <source>it has &quot;{}&quot; where a number must stand</source>
        <translation>应为数字之处却是“{}”</translation>
    </message>
    <message>
        <source>it has {} where a count must stand</source>
        <translation>应为数量之处却是 {}</translation>
    </message>
    <message>
        <source>it is cut off within its compressed data</source>
        <translation>文件在压缩数据中间被截断</translation>
    </message>
    <message>
        <source>its compressed data are damaged</source>
        <translation>其压缩数据已损坏</translation>
    </message>
    <message>
        <source>its compressed data unpack to more than {}</source>
        <translation>其压缩数据解压后超过 {}</translation>
    </message>
    <message>
        <source>it is cut off: a raw XYZ file has 12 bytes for each particle</source>
        <translation>文件不完整：二进制 XYZ 文件中每个粒子占 12 字节</translation>
    </message>
    <message>
        <source>it is in Houdini&apos;s newer format; save it as classic bgeo, version 5</source>
        <translation>这是 Houdini 的新格式；请另存为经典 bgeo（版本 5）</translation>
    </message>
    <message>
        <source>it is not a file of particles; those are VTK, VTU, bgeo, PLY, CSV and XYZ</source>
        <translation>这不是粒子文件；粒子文件的格式为 VTK、VTU、bgeo、PLY、CSV 和 XYZ</translation>
    </message>
    <message>
        <source>its array &quot;{}&quot; does not have one value for each point</source>
        <translation>其数组“{}”并非每个点对应一个值</translation>
    </message>
    <message>
        <source>the {} of point {} is no number, or beyond 1e9</source>
        <translation>第 {1} 个点的{0}不是数字，或超过了 1e9</translation>
    </message>
    <message>
        <source>position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>it is cut off within its header</source>
        <translation>文件在文件头中间被截断</translation>
    </message>
    <message>
        <source>its header names no known format</source>
        <translation>其文件头未指明任何已知格式</translation>
    </message>
    <message>
        <source>it has no element vertex with the properties x, y and z</source>
        <translation>其中没有带 x、y、z 属性的 vertex 元素</translation>
    </message>
    <message>
        <source>it is cut off after its count</source>
        <translation>文件在粒子数之后被截断</translation>
    </message>
    <message>
        <source>it announces {} particles and has {}; it is cut off, or holds several frames</source>
        <translation>声明有 {} 个粒子，实际有 {} 个；文件不完整，或含有多帧</translation>
    </message>
    <message>
        <source>line {}: there is no column {}</source>
        <translation>第 {} 行：没有 {} 列</translation>
    </message>
    <message>
        <source>its third line must be ASCII or BINARY</source>
        <translation>其第三行必须是 ASCII 或 BINARY</translation>
    </message>
    <message>
        <source>it has no POINTS</source>
        <translation>其中没有 POINTS</translation>
    </message>
    <message>
        <source>it is cut off, or one of its headings is incomplete</source>
        <translation>文件不完整，或某个段标题有缺失</translation>
    </message>
    <message>
        <source>it has &quot;{}&quot; where a section such as POINTS must start</source>
        <translation>应为 POINTS 之类的段开头之处却是“{}”</translation>
    </message>
    <message>
        <source>it is cut off, or its base64 text is damaged</source>
        <translation>文件不完整，或其 base64 文本已损坏</translation>
    </message>
    <message>
        <source>it is cut off within its appended data</source>
        <translation>文件在附加数据中间被截断</translation>
    </message>
    <message>
        <source>it is cut off, or no valid XML: {} at byte {}</source>
        <translation>文件不完整，或不是有效的 XML：{}，位于第 {} 字节</translation>
    </message>
    <message>
        <source>it is packed with {}; save it with zlib or without compression</source>
        <translation>文件以 {} 压缩；请用 zlib 压缩或不压缩保存</translation>
    </message>
    <message>
        <source>its type is &quot;{}&quot;; it must be {}</source>
        <translation>其类型为“{}”；必须是 {}</translation>
    </message>
    <message>
        <source>its arrays add up to more than the limit of 2 GB</source>
        <translation>其数组总大小超过了 2 GB 的上限</translation>
    </message>
    <message>
        <source>it has no Piece</source>
        <translation>其中没有 Piece</translation>
    </message>
    <message>
        <source>it has no Points with three components</source>
        <translation>其中没有含三个分量的 Points</translation>
    </message>
    <message>
        <source>it has too few different particles to give a liquid a shape</source>
        <translation>其中不重合的粒子太少，无法构成液体的形状</translation>
    </message>
    <message>
        <source>a particle lies {:.4g} from the origin; with a spacing of {:.4g} the limit is {:.4g}</source>
        <translation>有一个粒子距原点 {:.4g}；间距为 {:.4g} 时上限为 {:.4g}</translation>
    </message>
    <message>
        <source>would run out through a hole or over a rim, near {}; close the hole, or lower the level from {} m</source>
        <translation>会在 {} 附近从孔洞漏出或漫过边沿；请封闭孔洞，或将液位降到 {} m 以下</translation>
    </message>
    <message>
        <source>has no solid to hold it</source>
        <translation>没有可盛放它的固体</translation>
    </message>
    <message>
        <source>has its level, {} m, below the lowest solid, {:.4g} m</source>
        <translation>的液位 {} m 低于最低的固体（{:.4g} m）</translation>
    </message>
    <message>
        <source>is poured at {}, where a solid leaves it no room below the level</source>
        <translation>的注入点为 {}，该处液位以下的空间被固体占据</translation>
    </message>
    <message>
        <source>has no room for a particle near {}; use a finer spacing</source>
        <translation>在 {} 附近容不下一个粒子；请减小间距</translation>
    </message>
    <message>
        <source>would run out through a small hole and reach {}; close the hole</source>
        <translation>会从小孔漏出并流到 {}；请封闭该孔</translation>
    </message>
    <message>
        <source>it has no triangle with an area</source>
        <translation>其中没有面积非零的三角形</translation>
    </message>
    <message>
        <source>line {} is &quot;{}&quot;; it must be {}</source>
        <translation>第 {} 行为“{}”；它必须是{}</translation>
    </message>
    <message>
        <source>a vertex with three numbers</source>
        <translation>含三个数的顶点</translation>
    </message>
    <message>
        <source>the third vertex of a triangle</source>
        <translation>三角形的第三个顶点</translation>
    </message>
    <message>
        <source>it is cut off: a text STL file ends with &quot;endsolid&quot;</source>
        <translation>文件不完整：文本 STL 文件应以“endsolid”结尾</translation>
    </message>
    <message>
        <source>it is not an STL file</source>
        <translation>这不是 STL 文件</translation>
    </message>
    <message>
        <source>it is cut off or damaged: its header promises {} triangles, and it has room for {}</source>
        <translation>文件不完整或已损坏：文件头声明有 {} 个三角形，实际只容得下 {} 个</translation>
    </message>
    <message>
        <source>it is not a PLY file</source>
        <translation>这不是 PLY 文件</translation>
    </message>
    <message>
        <source>its header is damaged at &quot;{}&quot;</source>
        <translation>其文件头在“{}”处损坏</translation>
    </message>
    <message>
        <source>it is not a text file, as an OBJ file must be</source>
        <translation>这不是文本文件，而 OBJ 文件必须是文本</translation>
    </message>
    <message>
        <source>a face with at least three vertex numbers</source>
        <translation>至少含三个顶点编号的面</translation>
    </message>
    <message>
        <source>it has no faces</source>
        <translation>其中没有面</translation>
    </message>
    <message>
        <source>it is damaged or not a mesh: {}</source>
        <translation>文件已损坏或不是网格模型：{}</translation>
    </message>
    <message>
        <source>it is damaged: a vertex is infinite or not a number</source>
        <translation>文件已损坏：某个顶点为无穷大或不是数字</translation>
    </message>
    <message>
        <source>it has no triangles; export it with its faces</source>
        <translation>其中没有三角形；请连同面一起导出</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>In order around it. The edges must not cross.</source>
        <translation>沿轮廓依次排列。各边不得相交。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>The path of the brush.</source>
        <translation>画笔的路径。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Lowest corner</source>
        <translation>最小角点</translation>
    </message>
    <message>
        <source>Highest corner</source>
        <translation>最大角点</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>顶盖</translation>
    </message>
    <message>
        <source>Closes the top of the tank.</source>
        <translation>封闭水箱的顶部。</translation>
    </message>
    <message>
        <source>One end</source>
        <translation>一端</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>另一端</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Multiplies its size, about its origin.</source>
        <translation>以其原点为中心按倍数缩放。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Does so for each axis alone, with y up.</source>
        <translation>对各轴分别缩放，y 轴向上。</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>Interior</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>VTK, VTU, bgeo, PLY, CSV or XYZ.</source>
        <translation>VTK、VTU、bgeo、PLY、CSV 或 XYZ。</translation>
    </message>
    <message>
        <source>Poured at</source>
        <translation>注入点</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>液位</translation>
    </message>
    <message>
        <source>The y of the water&apos;s surface.</source>
        <translation>水面的 y 坐标。</translation>
    </message>
    <message>
        <source>the scene needs a buffer of {}, and the GPU allows {}; use a coarser resolution or mesh, or simulate on the CPU</source>
        <translation>场景需要 {} 的缓冲区，而 GPU 只允许 {}；请降低分辨率或简化网格模型，或改用 CPU 模拟</translation>
    </message>
    <message>
        <source>the GPU path needs OpenGL 4.3 with compute shaders, and none was found; install the graphics card&apos;s driver with its EGL library, or simulate on the CPU (--device cpu)</source>
        <translation>GPU 计算需要支持计算着色器的 OpenGL 4.3，但未找到；请安装显卡驱动及其 EGL 库，或改用 CPU 模拟（--device cpu）</translation>
    </message>
    <message>
        <source>pictures need OpenGL 3.3 through EGL, and none was found; on Debian or Ubuntu install it with &apos;sudo apt install libegl1 libegl-mesa0 libgl1-mesa-dri&apos;, or export no video or frames</source>
        <translation>生成图像需要通过 EGL 使用 OpenGL 3.3，但未找到；在 Debian 或 Ubuntu 上可用“sudo apt install libegl1 libegl-mesa0 libgl1-mesa-dri”安装，或者不导出视频和帧图像</translation>
    </message>
    <message>
        <source>an unnamed renderer</source>
        <translation>未命名的渲染器</translation>
    </message>
    <message>
        <source>OpenGL cannot draw a picture of {}x{} here; choose a smaller size</source>
        <translation>此处的 OpenGL 无法绘制 {}x{} 的图像；请选择较小的尺寸</translation>
    </message>
    <message>
        <source>the shader {} is not built in</source>
        <translation>未内置着色器 {}</translation>
    </message>
    <message>
        <source>the graphics driver rejected the shader {}: {}{}</source>
        <translation>显卡驱动拒绝了着色器 {}：{}{}</translation>
    </message>
    <message>
        <source>the GPU&apos;s memory ran out; use fewer particles, or simulate on the CPU</source>
        <translation>显存不足；请减少粒子，或改用 CPU 模拟</translation>
    </message>
    <message>
        <source>the graphics driver reported the error {:#06x}; simulate on the CPU</source>
        <translation>显卡驱动报告了错误 {:#06x}；请改用 CPU 模拟</translation>
    </message>
    <message>
        <source>the GPU&apos;s buffers hold at most {} particles; use fewer, or simulate on the CPU</source>
        <translation>GPU 的缓冲区最多容纳 {} 个粒子；请减少粒子，或改用 CPU 模拟</translation>
    </message>
    <message>
        <source>the GPU stopped answering during a pressure solve</source>
        <translation>GPU 在求解压力时停止了响应</translation>
    </message>
    <message>
        <source>forces</source>
        <translation>外力</translation>
    </message>
    <message>
        <source>pressure</source>
        <translation>压力</translation>
    </message>
    <message>
        <source>viscosity</source>
        <translation>黏性</translation>
    </message>
    <message>
        <source>{} is a software renderer, not a GPU. The CPU path is faster.</source>
        <translation>{} 是软件渲染器，不是 GPU。使用 CPU 计算更快。</translation>
    </message>
    <message>
        <source>{}; simulate it on the CPU</source>
        <translation>{}；请改用 CPU 模拟</translation>
    </message>
    <message>
        <source>the GPU path lacks the 2D engines, and this scene is 2D</source>
        <translation>GPU 计算不支持二维引擎，而此场景是二维的</translation>
    </message>
    <message>
        <source>{} allows {} storage buffers in a shader, and the GPU path needs {}; simulate on the CPU</source>
        <translation>{} 的每个着色器只允许 {} 个存储缓冲区，而 GPU 计算需要 {} 个；请改用 CPU 模拟</translation>
    </message>
    <message>
        <source>{} particles need about {} on the GPU, and {} {}; use a coarser resolution, or simulate on the CPU</source>
        <translation>{} 个粒子约需 {} 显存，而 {} {}；请降低分辨率，或改用 CPU 模拟</translation>
    </message>
    <message>
        <source>has buffers for {}</source>
        <translation>的缓冲区只能容纳 {} 个</translation>
    </message>
    <message>
        <source>has {} free</source>
        <translation>只有 {} 可用</translation>
    </message>
    <message>
        <source>solids</source>
        <translation>固体</translation>
    </message>
    <message>
        <source>advection</source>
        <translation>对流</translation>
    </message>
    <message>
        <source>assembly</source>
        <translation>组装</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>标记粒子</translation>
    </message>
    <message>
        <source>diffusion</source>
        <translation>扩散</translation>
    </message>
    <message>
        <source>measuring</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>An inflow had no way out, so it was shut for as long as that lasted.</source>
        <translation>某个入流没有出路，因此在此期间被关闭。</translation>
    </message>
    <message>
        <source>A moving solid changed the size of a sealed pocket, so fluid was lost or made there.</source>
        <translation>运动的固体改变了某个密闭空腔的大小，因此该处的流体有所增减。</translation>
    </message>
    <message>
        <source>cannot write {}: {}</source>
        <translation>无法写入 {}：{}</translation>
    </message>
    <message>
        <source>{} has {} of the {} lines that the run had written</source>
        <translation>{0} 只剩 {1} 行，而该次运行曾写入 {2} 行</translation>
    </message>
    <message>
        <source>integrate</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>contacts</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Stiff springs or taut rods make the steps very short. The integrator implicit would be faster.</source>
        <translation>刚度大的弹簧或绷紧的杆使步长非常短。使用隐式积分器会更快。</translation>
    </message>
    <message>
        <source>A rod&apos;s length was off by {:.0f}%. Use a shorter step, more feedback, or masses that differ less.</source>
        <translation>某根杆的长度偏差了 {:.0f}%。请缩短步长、加大反馈，或减小质量差异。</translation>
    </message>
    <message>
        <source>explicit Euler follows the tangent, so it overshoots every swing and adds energy with each step. A shorter step only puts that off; use the integrator rk4 or implicit</source>
        <translation>显式欧拉法沿切线前进，因此每次摆动都会过冲，每一步都会增加能量。缩短步长只能推迟这一现象；请使用 RK4 或隐式积分器</translation>
    </message>
    <message>
        <source>the midpoint method adds energy to vibrations that are fast for its step; use a shorter time step, or the integrator rk4 or implicit</source>
        <translation>中点法会给相对于步长过快的振动增加能量；请缩短时间步长，或使用 RK4 或隐式积分器</translation>
    </message>
    <message>
        <source>the step is too long for the stiffest spring or the tautest rod; use a shorter time step, or the integrator implicit</source>
        <translation>对于刚度最大的弹簧或绷得最紧的杆，步长太长；请缩短时间步长，或使用隐式积分器</translation>
    </message>
    <message>
        <source>the step is too long for how fast the links turn; use a shorter time step</source>
        <translation>相对于连接件的转动速度，步长太长；请缩短时间步长</translation>
    </message>
    <message>
        <source>the motion blew up at {:.4g} s: {}</source>
        <translation>运动在 {:.4g} s 时发散：{}</translation>
    </message>
    <message>
        <source>meshing</source>
        <translation>表面重建</translation>
    </message>
    <message>
        <source>line {} is not as the run wrote it</source>
        <translation>第 {} 行与运行时写入的不符</translation>
    </message>
    <message>
        <source>it lacks the array {} that the run wrote</source>
        <translation>缺少运行时写入的数组 {}</translation>
    </message>
    <message>
        <source>{} is not a run&apos;s folder: it has no scene.json</source>
        <translation>{} 不是运行结果文件夹：其中没有 scene.json</translation>
    </message>
    <message>
        <source>{} has no frames to replay; a run keeps them with --export video,{}</source>
        <translation>{} 中没有可回放的帧；运行时加上 --export video,{} 即可保留</translation>
    </message>
    <message>
        <source>the key &quot;{}&quot; appears twice in one object; keep one</source>
        <translation>键“{}”在同一对象中出现了两次；请只保留一个</translation>
    </message>
    <message>
        <source>an object has over {} keys</source>
        <translation>某个对象的键超过了 {} 个</translation>
    </message>
    <message>
        <source>line {}, column {}: {}</source>
        <translation>第 {} 行第 {} 列：{}</translation>
    </message>
    <message>
        <source>brackets are nested more than {} deep</source>
        <translation>括号嵌套超过了 {} 层</translation>
    </message>
    <message>
        <source>string literal</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>end of input</source>
        <translation>文本结尾</translation>
    </message>
    <message>
        <source>&apos;[&apos;, &apos;{&apos;, or a literal</source>
        <translation>&apos;[&apos;、&apos;{&apos; 或一个值</translation>
    </message>
    <message>
        <source>; expected {}</source>
        <translation>；此处应为 {}</translation>
    </message>
    <message>
        <source>the text ends too early; a closing bracket or quote is missing</source>
        <translation>文本过早结束；缺少右括号或引号</translation>
    </message>
    <message>
        <source>remove the comma before this &apos;{}&apos;</source>
        <translation>请删除此“{}”之前的逗号</translation>
    </message>
    <message>
        <source>text and keys need straight double quotes</source>
        <translation>文本和键必须使用半角直双引号</translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>此文本不是 UTF-8 编码；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation>此数字太大</translation>
    </message>
    <message>
        <source>write a backslash in text as \\ or use /</source>
        <translation>文本中的反斜杠请写作 \\，或改用 /</translation>
    </message>
    <message>
        <source>this is not valid JSON near &apos;{}&apos;{}</source>
        <translation>“{}”附近不是有效的 JSON{}</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>这不是文本文件</translation>
    </message>
    <message>
        <source>of &quot;{}&quot;{}</source>
        <translation>（“{}”）{}</translation>
    </message>
    <message>
        <source>is {}; it must be after the one before, {}</source>
        <translation>为 {}；必须晚于前一个（{}）</translation>
    </message>
    <message>
        <source>is missing; it must be {}, in m</source>
        <translation>缺失；必须是{}，单位为 m</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;</source>
        <translation>为“{}”</translation>
    </message>
    <message>
        <source>{}; it must be the name of a solid, and none has one</source>
        <translation>{}；必须是某个固体的名称，但所有固体都未命名</translation>
    </message>
    <message>
        <source>{}; it must be the name of a solid: {}</source>
        <translation>{}；必须是某个固体的名称：{}</translation>
    </message>
    <message>
        <source>gives a second column called &quot;{}&quot;; choose another</source>
        <translation>会产生第二个名为“{}”的列；请另选名称</translation>
    </message>
    <message>
        <source>moves nothing; it needs keys, a file, a sine or a spin</source>
        <translation>不产生任何运动；需要关键帧、文件、正弦运动或角速度</translation>
    </message>
    <message>
        <source>is zero; it must point where the jet goes</source>
        <translation>为零；必须指向射流的方向</translation>
    </message>
    <message>
        <source>is {}; it must be after start, {}</source>
        <translation>为 {}；必须晚于 start（{}）</translation>
    </message>
    <message>
        <source>has {} entries; the limit is {}</source>
        <translation>有 {} 项；上限为 {}</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, which is already taken</source>
        <translation>为“{}”，该名称已被占用</translation>
    </message>
    <message>
        <source>The name of a particle or a solid. Without one, this end is fixed at its point.</source>
        <translation>粒子或固体的名称。留空则此端固定在其所在点。</translation>
    </message>
    <message>
        <source>Where this end is at the start. On a solid, by default its centre of mass.</source>
        <translation>此端的初始位置。在固体上时默认为其质心。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起端</translation>
    </message>
    <message>
        <source>From point</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>末端</translation>
    </message>
    <message>
        <source>To point</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Pinned to</source>
        <translation>固定于</translation>
    </message>
    <message>
        <source>The name of a solid. Without one the pins stay put.</source>
        <translation>固体的名称。留空则固定点保持不动。</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>积分器</translation>
    </message>
    <message>
        <source>The first three are explicit, of order 1, 2 and 4, and Euler gains energy. Implicit loses energy, and is stable for stiff cloth and long chains.</source>
        <translation>前三种为显式方法，分别为 1、2、4 阶，其中欧拉法会增加能量。隐式方法会损失能量，但对刚度大的布料和长链保持稳定。</translation>
    </message>
    <message>
        <source>Constraint feedback</source>
        <translation>约束反馈</translation>
    </message>
    <message>
        <source>How fast drift is taken back, per step. At 0, rods grow.</source>
        <translation>每一步纠正漂移的快慢。为 0 时杆会变长。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Makes it a free body.</source>
        <translation>使其成为自由刚体。</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>In the shape&apos;s own frame. By default the middle of its area.</source>
        <translation>在形状自身的坐标系中。默认为其形心。</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Of a free body&apos;s centre of mass, at the start.</source>
        <translation>自由刚体质心的初始速度。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦系数</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient. Between two solids, the geometric mean of theirs counts.</source>
        <translation>库仑摩擦系数。两个固体之间取二者的几何平均值。</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>The share of its speed that a bounce keeps. Between two solids, the greater counts.</source>
        <translation>反弹后保留的速率比例。两个固体之间取较大者。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Of all of it.</source>
        <translation>整体的质量。</translation>
    </message>
    <message>
        <source>Of a particle, for contact and for the fluid&apos;s drag.</source>
        <translation>粒子的半径，用于接触和流体阻力。</translation>
    </message>
    <message>
        <source>At the start.</source>
        <translation>初始值。</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>阻力系数</translation>
    </message>
    <message>
        <source>Of a particle in the fluid.</source>
        <translation>针对流体中的粒子。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Red, green and blue.</source>
        <translation>红、绿、蓝。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>刚度</translation>
    </message>
    <message>
        <source>The force for each metre of stretch.</source>
        <translation>每伸长一米产生的力。</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>The force for each m/s at which it stretches.</source>
        <translation>每 1 m/s 伸长速度产生的力。</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>原长</translation>
    </message>
    <message>
        <source>By default the length at the start.</source>
        <translation>默认为初始长度。</translation>
    </message>
    <message>
        <source>The name of a particle.</source>
        <translation>粒子的名称。</translation>
    </message>
    <message>
        <source>Via</source>
        <translation>经过</translation>
    </message>
    <message>
        <source>The particle at the corner.</source>
        <translation>位于拐角处的粒子。</translation>
    </message>
    <message>
        <source>The torque for each radian.</source>
        <translation>每弧度产生的力矩。</translation>
    </message>
    <message>
        <source>The torque for each radian per second.</source>
        <translation>每弧度每秒产生的力矩。</translation>
    </message>
    <message>
        <source>Rest angle</source>
        <translation>平衡角</translation>
    </message>
    <message>
        <source>Of the turn to the left at the corner: 0 is straight. By default that at the start.</source>
        <translation>拐角处向左转过的角度：0 为伸直。默认为初始角度。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>A pin holds a point, and a rod a distance. On a circle or a line the point slides.</source>
        <translation>销钉固定一个点，杆保持一段距离。在圆或直线上，该点可以滑动。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>The name of a particle or a solid.</source>
        <translation>粒子或固体的名称。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Where a solid is held, at the start. By default at its centre of mass.</source>
        <translation>固体初始时受约束的位置。默认为其质心。</translation>
    </message>
    <message>
        <source>The circle passes through the object.</source>
        <translation>该圆经过此对象。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Any length but zero. The line passes through the object.</source>
        <translation>长度不为零即可。该直线经过此对象。</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链节数</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>A chain that is longer than its span starts as a V.</source>
        <translation>长于跨度的链初始呈 V 形。</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>伸直</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>渐缩比</translation>
    </message>
    <message>
        <source>The last particle&apos;s mass over the first one&apos;s.</source>
        <translation>最后一个粒子与第一个粒子的质量之比。</translation>
    </message>
    <message>
        <source>Pinned ends</source>
        <translation>固定端</translation>
    </message>
    <message>
        <source>Of each link, which makes it a spring.</source>
        <translation>每个链节的刚度，设置后链节成为弹簧。</translation>
    </message>
    <message>
        <source>rods</source>
        <translation>刚性杆</translation>
    </message>
    <message>
        <source>Bending</source>
        <translation>弯曲</translation>
    </message>
    <message>
        <source>Of an angular spring at each joint, which pulls it straight.</source>
        <translation>每个关节处将链拉直的扭转弹簧的刚度。</translation>
    </message>
    <message>
        <source>Each spring&apos;s damping over its stiffness.</source>
        <translation>每根弹簧的阻尼与其刚度之比。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Of particles.</source>
        <translation>以粒子计。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定处</translation>
    </message>
    <message>
        <source>Of each structural spring, along a row or a column.</source>
        <translation>沿行或列的每根结构弹簧的刚度。</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>The diagonal springs&apos; stiffness, as a share of that.</source>
        <translation>对角弹簧的刚度，以其与结构弹簧刚度之比表示。</translation>
    </message>
    <message>
        <source>That share for the springs that skip a particle.</source>
        <translation>跨过一个粒子的弹簧的相应比例。</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>介质</translation>
    </message>
    <message>
        <source>A fluid is that of the grid engine. By default there is one if the scene has a material, fluids, patches or emitters.</source>
        <translation>流体即网格引擎的流体。场景含有材料、流体、区块或发射器时默认有流体。</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>耦合</translation>
    </message>
    <message>
        <source>Without it, bodies still stir the fluid, but nothing feels the fluid.</source>
        <translation>关闭后，刚体仍会搅动流体，但流体不对任何物体施力。</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>The rate at which everything but the fluid slows down.</source>
        <translation>除流体外所有物体的减速率。</translation>
    </message>
    <message>
        <source>is the same as from; give another point, or a length</source>
        <translation>与 from 相同；请给出另一个点或长度</translation>
    </message>
    <message>
        <source>is {}; it must be at least the span, {:.10g}</source>
        <translation>为 {}；不得小于跨度 {:.10g}</translation>
    </message>
    <message>
        <source>is more than the span, which one link cannot be</source>
        <translation>大于跨度，只有一个链节时无法做到</translation>
    </message>
    <message>
        <source>leaves no slack between two pins, so the rods would need an endless force; make it more than {:.4g}, or give a stiffness</source>
        <translation>在两个固定点之间没有留出松弛量，杆将承受无穷大的力；请使其大于 {:.4g}，或给出刚度</translation>
    </message>
    <message>
        <source>must be above min on both axes</source>
        <translation>在两个轴上都必须大于 min</translation>
    </message>
    <message>
        <source>lies on the corner, so there is no angle</source>
        <translation>与拐角重合，因此不构成角</translation>
    </message>
    <message>
        <source>lies on the other end; a rod needs a length</source>
        <translation>与另一端重合；杆必须有长度</translation>
    </message>
    <message>
        <source>is missing; it must be the name of a particle or a solid</source>
        <translation>缺失；必须是某个粒子或固体的名称</translation>
    </message>
    <message>
        <source>lies on the object, so the circle has no radius</source>
        <translation>与对象重合，因此圆没有半径</translation>
    </message>
    <message>
        <source>is zero; it must point along the line</source>
        <translation>为零；必须沿直线方向</translation>
    </message>
    <message>
        <source>is true; only the grid engine has erasers</source>
        <translation>为 true；只有网格引擎才有橡皮擦</translation>
    </message>
    <message>
        <source>is for a free body, which needs a density</source>
        <translation>仅用于自由刚体，而自由刚体需要密度</translation>
    </message>
    <message>
        <source>is given as well as a density; keep one of them</source>
        <translation>与密度同时给出；请只保留其一</translation>
    </message>
    <message>
        <source>is &quot;cells&quot;; a free body needs &quot;cut&quot;</source>
        <translation>为 &quot;cells&quot;；自由刚体需要 &quot;cut&quot;</translation>
    </message>
    <message>
        <source>makes a free body, which must be a box, a circle or a polygon</source>
        <translation>使其成为自由刚体，而自由刚体必须是矩形、圆或多边形</translation>
    </message>
    <message>
        <source>must be pose or velocity for a particle</source>
        <translation>对于粒子必须是 pose 或 velocity</translation>
    </message>
    <message>
        <source>is given as well as a particle; keep one of them</source>
        <translation>与粒子同时给出；请只保留其一</translation>
    </message>
    <message>
        <source>is already taken among the {}</source>
        <translation>已在 {} 中被占用</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, and there is no solid of that name</source>
        <translation>为“{}”，但没有该名称的固体</translation>
    </message>
    <message>
        <source>; the chain has &quot;{0}.0&quot; to &quot;{0}.{1}&quot;</source>
        <translation>；该链的粒子为“{0}.0”到“{0}.{1}”</translation>
    </message>
    <message>
        <source>; the cloth has &quot;{0}.0.0&quot; to &quot;{0}.{1}.{2}&quot;</source>
        <translation>；该布料的粒子为“{0}.0.0”到“{0}.{1}.{2}”</translation>
    </message>
    <message>
        <source>; did you mean &quot;{}&quot;?</source>
        <translation>；是否想写“{}”？</translation>
    </message>
    <message>
        <source>is missing; it must be the name of a particle</source>
        <translation>缺失；必须是某个粒子的名称</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, and there is no particle of that name{}</source>
        <translation>为“{}”，但没有该名称的粒子{}</translation>
    </message>
    <message>
        <source>is missing; name a particle or a solid, or give a fixed point as {}</source>
        <translation>缺失；请指定粒子或固体，或用 {} 给出固定点</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, and there is no particle or solid of that name{}</source>
        <translation>为“{}”，但没有该名称的粒子或固体{}</translation>
    </message>
    <message>
        <source>is given for a particle, which has only one point</source>
        <translation>是为粒子给出的，但粒子只有一个点</translation>
    </message>
    <message>
        <source>is the same object as from; a link joins two</source>
        <translation>与 from 是同一对象；连接件须连接两个对象</translation>
    </message>
    <message>
        <source>come to {} with those of the chains and cloths; the limit is {}</source>
        <translation>连同链和布料的粒子共 {} 个；上限为 {}</translation>
    </message>
    <message>
        <source>is empty; the scene needs a particle, a chain, a cloth, a solid or a fluid</source>
        <translation>为空；场景需要粒子、链、布料、固体或流体</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>90 starts at rest, at one end.</source>
        <translation>为 90 时从一端由静止开始。</translation>
    </message>
    <message>
        <source>Shift amplitude</source>
        <translation>位移振幅</translation>
    </message>
    <message>
        <source>Turn amplitude</source>
        <translation>转角振幅</translation>
    </message>
    <message>
        <source>A CSV file with time and any of x, y, z, rx, ry, rz.</source>
        <translation>CSV 文件，含 time 列以及 x、y、z、rx、ry、rz 中的任意列。</translation>
    </message>
    <message>
        <source>A steady turn about this vector.</source>
        <translation>绕此矢量匀速转动。</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>转动中心</translation>
    </message>
    <message>
        <source>The point of the world that it turns about. By default the solid&apos;s position.</source>
        <translation>转动所绕的世界坐标点。默认为固体的位置。</translation>
    </message>
    <message>
        <source>line {}: {} is {}, which is too large</source>
        <translation>第 {} 行：{} 为 {}，数值太大</translation>
    </message>
    <message>
        <source>line {}: time is {} s after {} s; it must rise from row to row</source>
        <translation>第 {0} 行：时间 {1} s 出现在 {2} s 之后；时间必须逐行递增</translation>
    </message>
    <message>
        <source>is {}; it must be above min, {}, on every axis</source>
        <translation>为 {}；在每个轴上都必须大于 min（{}）</translation>
    </message>
    <message>
        <source>is the same as from; it must be the other end</source>
        <translation>与 from 相同；它必须是另一端</translation>
    </message>
    <message>
        <source>is &quot;tank&quot;, which {} cannot be; use a box or a closed mesh</source>
        <translation>为 &quot;tank&quot;，但{}不能是水箱；请使用长方体或封闭的网格模型</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, which is open or hollow and so has no volume; {} needs a closed mesh</source>
        <translation>为“{}”，它是开口或空心的，没有体积；{}需要封闭的网格模型</translation>
    </message>
    <message>
        <source>is &quot;fill&quot;, which only a fluid can be</source>
        <translation>为 &quot;fill&quot;，只有流体可用此类型</translation>
    </message>
    <message>
        <source>is &quot;particles&quot;, which only a fluid can be</source>
        <translation>为 &quot;particles&quot;，只有流体可用此类型</translation>
    </message>
    <message>
        <source>{} kg/m^3, {} Pa s and {} N/m</source>
        <translation>{} kg/m^3、{} Pa s 和 {} N/m</translation>
    </message>
    <message>
        <source>a fluid</source>
        <translation>流体</translation>
    </message>
    <message>
        <source>has a position or rotation, which a fill cannot have; give its point and level in the world</source>
        <translation>设有位置或旋转，但注水不支持这些；请用世界坐标给出其注入点和液位</translation>
    </message>
    <message>
        <source>a free body</source>
        <translation>自由刚体</translation>
    </message>
    <message>
        <source>needs either a radius, or a width and a height</source>
        <translation>需要半径，或者宽度和高度</translation>
    </message>
    <message>
        <source>needs either a speed or a flow_rate</source>
        <translation>需要速率（speed）或流量（flow_rate）二者之一</translation>
    </message>
    <message>
        <source>would reach {:.3g} m/s, and the limit is {}; a flow_rate is in m^3/s</source>
        <translation>将达到 {:.3g} m/s，而上限为 {}；流量（flow_rate）的单位是 m^3/s</translation>
    </message>
    <message>
        <source>a sink</source>
        <translation>排水口</translation>
    </message>
    <message>
        <source>is missing or empty; a scene needs a fluid or an emitter to simulate</source>
        <translation>缺失或为空；场景需要流体或发射器才能模拟</translation>
    </message>
    <message>
        <source>is given as well as spacing; keep one of them</source>
        <translation>与 spacing 同时给出；请只保留其一</translation>
    </message>
    <message>
        <source>is the camera&apos;s own position; it must be somewhere else</source>
        <translation>就是相机自身的位置；必须位于别处</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>is {}; it must be an object in braces</source>
        <translation>为 {}；必须是用花括号括起的对象</translation>
    </message>
    <message>
        <source>is missing; it must be {}</source>
        <translation>缺失；必须是{}</translation>
    </message>
    <message>
        <source>is {}; it must be {}</source>
        <translation>为 {}；必须是{}</translation>
    </message>
    <message>
        <source>is not a known key; did you mean &quot;{}&quot;?</source>
        <translation>不是已知的键；是否想写“{}”？</translation>
    </message>
    <message>
        <source>is not a known key; the keys here are {}</source>
        <translation>不是已知的键；此处可用的键有 {}</translation>
    </message>
    <message>
        <source>is {}; it must be a list in square brackets</source>
        <translation>为 {}；必须是用方括号括起的列表</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Needed only to refer to it.</source>
        <translation>仅在需要引用它时才用到。</translation>
    </message>
    <message>
        <source>Moves the shape, after the rotation.</source>
        <translation>在旋转之后平移形状。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns the shape about x, then y, then z, through its origin.</source>
        <translation>绕过其原点的 x、y、z 轴依次旋转形状。</translation>
    </message>
    <message>
        <source>At rest.</source>
        <translation>静止时的值。</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>黏度</translation>
    </message>
    <message>
        <source>Dynamic viscosity: 0.001 for water, 10 for honey.</source>
        <translation>动力黏度：水为 0.001，蜂蜜为 10。</translation>
    </message>
    <message>
        <source>Surface tension</source>
        <translation>表面张力</translation>
    </message>
    <message>
        <source>Against air: 0.073 for water. It is left out where it is too weak to matter.</source>
        <translation>相对于空气：水为 0.073。弱到没有影响时将被忽略。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁面</translation>
    </message>
    <message>
        <source>Adhesion</source>
        <translation>附着力</translation>
    </message>
    <message>
        <source>Surface tension x (1 + cos contact angle): 0 repels the liquid, and twice its surface tension is wetted fully. By default the surface tension, for 90 degrees.</source>
        <translation>表面张力 ×（1 + 接触角的余弦）：0 表示排斥液体，表面张力的两倍表示完全润湿。默认等于表面张力，对应 90 度。</translation>
    </message>
    <message>
        <source>Of a free body at the start.</source>
        <translation>自由刚体的初始值。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Multiplies the speed or flow rate.</source>
        <translation>速率或流量的倍数。</translation>
    </message>
    <message>
        <source>The middle of the opening.</source>
        <translation>开口的中心。</translation>
    </message>
    <message>
        <source>Of the jet; any length but zero.</source>
        <translation>射流的方向；长度不为零即可。</translation>
    </message>
    <message>
        <source>Of a round opening.</source>
        <translation>针对圆形开口。</translation>
    </message>
    <message>
        <source>not round</source>
        <translation>非圆形</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The level side of a rectangular opening; along x for an upright jet.</source>
        <translation>矩形开口的水平边；射流竖直时沿 x 方向。</translation>
    </message>
    <message>
        <source>round</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Its other side.</source>
        <translation>它的另一条边。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>At the opening. Give this or the flow rate.</source>
        <translation>开口处的速率。此项与流量二选一。</translation>
    </message>
    <message>
        <source>Flow rate</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Through the opening.</source>
        <translation>通过开口的流量。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>When the flow begins.</source>
        <translation>流动开始的时刻。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>When it ends. By default never.</source>
        <translation>流动结束的时刻。默认永不停止。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>Heads its columns.</source>
        <translation>用作其数据列的标题。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>固体</translation>
    </message>
    <message>
        <source>The name of the solid that it measures or rides on.</source>
        <translation>它所测量或随之运动的固体的名称。</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>The name of the one whose pose or velocity it gives.</source>
        <translation>要测量其位姿或速度的粒子的名称。</translation>
    </message>
    <message>
        <source>A drop is a ball of water that appears at rest.</source>
        <translation>落球是一个以静止状态出现的水球。</translation>
    </message>
    <message>
        <source>Simulated time.</source>
        <translation>模拟时间。</translation>
    </message>
    <message>
        <source>The ball&apos;s centre. By default above the rim, or under the lid.</source>
        <translation>球心。默认在箱沿上方或顶盖下方。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>By default a fifteenth of the scene&apos;s water.</source>
        <translation>默认为场景水量的十五分之一。</translation>
    </message>
    <message>
        <source>sea_water</source>
        <translation>海水</translation>
    </message>
    <message>
        <source>olive_oil</source>
        <translation>橄榄油</translation>
    </message>
    <message>
        <source>glycerine</source>
        <translation>甘油</translation>
    </message>
    <message>
        <source>honey</source>
        <translation>蜂蜜</translation>
    </message>
    <message>
        <source>mercury</source>
        <translation>汞</translation>
    </message>
    <message>
        <source>air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>is {}; it must be {}, or an object with density, viscosity and surface_tension</source>
        <translation>为 {}；必须是 {}，或含有 density、viscosity 和 surface_tension 的对象</translation>
    </message>
    <message>
        <source>is given as well as file; keep one of them</source>
        <translation>与 file 同时给出；请只保留其一</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>The first three are walls. What leaves by a periodic side comes in by the opposite one.</source>
        <translation>前三种是壁面。从周期边界流出的会从对侧流入。</translation>
    </message>
    <message>
        <source>Of a moving wall, along itself, or of the inflow.</source>
        <translation>运动壁面的切向速度，或入流速度。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>速度剖面</translation>
    </message>
    <message>
        <source>A parabolic inflow has that velocity in its middle, and none at its ends.</source>
        <translation>抛物线入流在中央达到该速度，两端为零。</translation>
    </message>
    <message>
        <source>Of the inflow, or of a wall. A wall without one lets no heat through.</source>
        <translation>入流或壁面的温度。未设温度的壁面是绝热的。</translation>
    </message>
    <message>
        <source>Of the inflow.</source>
        <translation>针对入流。</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>条纹数</translation>
    </message>
    <message>
        <source>The inflow has its colour in this many stripes; 0 colours all of it.</source>
        <translation>入流的颜色分成这么多条纹；为 0 则全部着色。</translation>
    </message>
    <message>
        <source>Advection</source>
        <translation>对流格式</translation>
    </message>
    <message>
        <source>Limited is of second order and keeps the dye. Semi-Lagrangian blurs. A liquid has its markers instead.</source>
        <translation>限制器格式为二阶，能保持染料。半拉格朗日格式会使其模糊。液体则改用标记粒子。</translation>
    </message>
    <message>
        <source>Preconditioner</source>
        <translation>预条件子</translation>
    </message>
    <message>
        <source>Of the pressure solve. Multigrid is faster, the more so the more cells.</source>
        <translation>用于压力求解。多重网格更快，单元越多优势越大。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>The divergence that may be left, in top speeds per cell.</source>
        <translation>允许残留的散度，以每单元的最大速率为单位。</translation>
    </message>
    <message>
        <source>Vorticity confinement</source>
        <translation>涡量约束</translation>
    </message>
    <message>
        <source>Puts small eddies back. It is not physical: leave it at 0 to measure.</source>
        <translation>补回小涡旋。它不符合物理：测量时请保持为 0。</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>环境温度</translation>
    </message>
    <message>
        <source>The temperature at which the fluid starts, and has its density.</source>
        <translation>流体的初始温度，其密度即对应此温度。</translation>
    </message>
    <message>
        <source>Expansion</source>
        <translation>热膨胀系数</translation>
    </message>
    <message>
        <source>Diffusivity</source>
        <translation>扩散系数</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>冷却率</translation>
    </message>
    <message>
        <source>The rate at which it returns to the ambient temperature.</source>
        <translation>恢复到环境温度的快慢。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>增重</translation>
    </message>
    <message>
        <source>How much heavier black fluid is than white, as a fraction.</source>
        <translation>黑色流体比白色流体重出的比例。</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>褪色率</translation>
    </message>
    <message>
        <source>The rate at which it pales.</source>
        <translation>颜色变淡的快慢。</translation>
    </message>
    <message>
        <source>Red, green and blue. White is clean fluid.</source>
        <translation>红、绿、蓝。白色为纯净的流体。</translation>
    </message>
    <message>
        <source>Fluid slides along a slip wall, and sticks to a no-slip wall by its viscosity.</source>
        <translation>流体沿滑移壁面滑动，在无滑移壁面上则因黏性而附着。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Cut edges follow the shape through the cells. Otherwise it takes whole cells.</source>
        <translation>切割边缘会沿形状穿过单元。否则形状占据整个单元。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Cuts its shape out of the fixed solids before it.</source>
        <translation>从排在它之前的固定固体中挖去其形状。</translation>
    </message>
    <message>
        <source>Without one it lets no heat through.</source>
        <translation>未设温度时是绝热的。</translation>
    </message>
    <message>
        <source>Blows the fluid along, or with a free surface pours liquid.</source>
        <translation>吹动流体；有自由表面时则注入液体。</translation>
    </message>
    <message>
        <source>That it gives the fluid.</source>
        <translation>它赋予流体的值。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元数</translation>
    </message>
    <message>
        <source>Along the domain&apos;s longer side. Give this or the spacing. By default 128.</source>
        <translation>沿计算域较长边的数目。此项与间距二选一。默认为 128。</translation>
    </message>
    <message>
        <source>Free surface</source>
        <translation>自由表面</translation>
    </message>
    <message>
        <source>Liquid with empty space above it. Otherwise one fluid fills the domain. By default on if there are fluids.</source>
        <translation>液体上方留有空间。否则由一种流体充满计算域。有流体时默认开启。</translation>
    </message>
    <message>
        <source>Disturbance</source>
        <translation>扰动</translation>
    </message>
    <message>
        <source>Random speeds at the start, the same in every run, from which an instability can grow.</source>
        <translation>随机的初始速度，每次运行都相同，不稳定性可由此发展。</translation>
    </message>
    <message>
        <source>is [{}, {}]; it must be above min, [{}, {}], on both axes</source>
        <translation>为 [{}, {}]；在两个轴上都必须大于 min [{}, {}]</translation>
    </message>
    <message>
        <source>has {} corners; a polygon needs from 3 to {}</source>
        <translation>有 {} 个顶点；多边形需要 3 到 {} 个</translation>
    </message>
    <message>
        <source>crosses itself, at the edges that leave its corners {} and {}; list each corner once, in order around the shape</source>
        <translation>自相交，相交的是从顶点 {} 和 {} 出发的两条边；请沿轮廓依次列出各顶点，每个一次</translation>
    </message>
    <message>
        <source>lies on one line; a polygon needs an area</source>
        <translation>位于同一直线上；多边形必须有面积</translation>
    </message>
    <message>
        <source>is &quot;tank&quot;, which only a solid can be; use a box</source>
        <translation>为 &quot;tank&quot;，只有固体可用此类型；请使用矩形</translation>
    </message>
    <message>
        <source>is empty; a stroke needs a point</source>
        <translation>为空；笔画至少需要一个点</translation>
    </message>
    <message>
        <source>is given for an eraser, which cannot move</source>
        <translation>是为橡皮擦给出的，但橡皮擦不能运动</translation>
    </message>
    <message>
        <source>is &quot;cells&quot;; a solid that moves needs &quot;cut&quot;</source>
        <translation>为 &quot;cells&quot;；运动的固体需要 &quot;cut&quot;</translation>
    </message>
    <message>
        <source>leaves the plane; a 2D motion has only the columns time, x, y and rz</source>
        <translation>离开了平面；二维运动只有 time、x、y 和 rz 列</translation>
    </message>
    <message>
        <source>emits nothing; it needs a speed, a color or a temperature</source>
        <translation>不发射任何东西；需要速率、颜色或温度</translation>
    </message>
    <message>
        <source>is periodic, so the {} side must be too</source>
        <translation>为周期边界，因此对侧（{}）也必须是周期边界</translation>
    </message>
    <message>
        <source>does not point into the domain, as an inflow&apos;s must</source>
        <translation>没有指向计算域内部，而入流速度必须如此</translation>
    </message>
    <message>
        <source>points through the wall; a moving wall slides along itself</source>
        <translation>指向穿过壁面的方向；运动壁面只能沿切向滑动</translation>
    </message>
    <message>
        <source>is for a side of the type moving or inflow</source>
        <translation>仅用于运动壁面或入流类型的边界</translation>
    </message>
    <message>
        <source>is inflow, but the fluid has no way out and cannot be compressed; make another side an outflow</source>
        <translation>为入流，但流体没有出路且不可压缩；请将另一侧设为出流</translation>
    </message>
    <message>
        <source>is missing; it looks like {}, or a tank can stand for it</source>
        <translation>缺失；其写法如 {}，也可用水箱代替</translation>
    </message>
    <message>
        <source>{} {}.</source>
        <translation>{} {}。</translation>
    </message>
    <message>
        <source>starts outside the domain</source>
        <translation>初始位于计算域之外</translation>
    </message>
    <message>
        <source>is thinner than a cell, so the grid may miss it</source>
        <translation>比一个单元还薄，网格可能捕捉不到它</translation>
    </message>
    <message>
        <source>lies outside the domain</source>
        <translation>位于计算域之外</translation>
    </message>
    <message>
        <source>is false, but there are fluids, which are liquid; in a filled domain use patches</source>
        <translation>为 false，但场景中有属于液体的流体；在充满流体的计算域中请使用区块</translation>
    </message>
    <message>
        <source>gives {} x {} cells of {:.3g} m</source>
        <translation>得到 {} × {} 个边长 {:.3g} m 的单元</translation>
    </message>
    <message>
        <source>{}, which need about {} of memory, and this machine has {}; use a coarser grid</source>
        <translation>{}，约需 {} 内存，而本机只有 {}；请使用更粗的网格</translation>
    </message>
    <message>
        <source>{}; each side needs from {} to {} cells, of 1e-07 to 10000 m</source>
        <translation>{}；每边需要 {} 到 {} 个单元，边长为 1e-07 到 10000 m</translation>
    </message>
    <message>
        <source>is missing; it looks like {}</source>
        <translation>缺失；其写法如 {}</translation>
    </message>
    <message>
        <source>differs from {}; a scene has one material</source>
        <translation>与 {} 不同；一个场景只能有一种材料</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代方式</translation>
    </message>
    <message>
        <source>Density error limit</source>
        <translation>密度误差上限</translation>
    </message>
    <message>
        <source>Iteration cap</source>
        <translation>迭代次数上限</translation>
    </message>
    <message>
        <source>A solve for pressure or viscosity stops here and warns.</source>
        <translation>压力或黏性的求解到此停止并发出警告。</translation>
    </message>
    <message>
        <source>CFL number</source>
        <translation>CFL 数</translation>
    </message>
    <message>
        <source>The share of a spacing that the fastest particle or wave moves in a step.</source>
        <translation>最快的粒子或波在一步内移动的距离与间距之比。</translation>
    </message>
    <message>
        <source>Fixed time step</source>
        <translation>固定时间步长</translation>
    </message>
    <message>
        <source>Replaces the adaptive time step.</source>
        <translation>取代自适应时间步长。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>A solve for pressure, viscosity or diffusion stops here and warns.</source>
        <translation>压力、黏性或扩散的求解到此停止并发出警告。</translation>
    </message>
    <message>
        <source>The cells that the fastest fluid crosses in a step. Use 0.9 or less to measure.</source>
        <translation>最快的流体在一步内穿过的单元数。测量时请使用 0.9 或更小的值。</translation>
    </message>
    <message>
        <source>Shown in the window&apos;s title.</source>
        <translation>显示在窗口标题中。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>A line about the scene.</source>
        <translation>关于场景的一行说明。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Simulated time. By default long enough for the fluid to cross the scene many times.</source>
        <translation>模拟时间。默认足以让流体多次横穿场景。</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>时间比例</translation>
    </message>
    <message>
        <source>Simulated seconds per second of video: 0.01 is slow motion.</source>
        <translation>每秒视频对应的模拟秒数：0.01 为慢动作。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>The y axis points up.</source>
        <translation>y 轴向上。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>The side of a cell. Give this or cells.</source>
        <translation>单元的边长。此项与单元数二选一。</translation>
    </message>
    <message>
        <source>Between particles at rest. Give this or particles.</source>
        <translation>静止时粒子之间的距离。此项与粒子数二选一。</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Sets the spacing so that the scene&apos;s water has about this many. By default 20,000.</source>
        <translation>据此设定间距，使场景中的水大约含这么多粒子。默认为 20,000。</translation>
    </message>
    <message>
        <source>the built-in meshes are {}</source>
        <translation>内置的网格模型有 {}</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;: {}</source>
        <translation>为“{}”：{}</translation>
    </message>
    <message>
        <source>is {}, which needs a newer Spindrift; this one reads format {}</source>
        <translation>为 {}，需要更新版本的 Spindrift；此版本读取格式 {}</translation>
    </message>
    <message>
        <source>is {}; a scene starts with &quot;format&quot;: {}</source>
        <translation>为 {}；场景应以 &quot;format&quot;: {} 开头</translation>
    </message>
    <message>
        <source>{}: there is no such file or built-in scene; the built-in scenes are {}</source>
        <translation>{}：没有该文件或内置场景；内置场景有 {}</translation>
    </message>
    <message>
        <source>This scene comes from SPlisHSPlasH. Its walls, kernels and time steps are replaced by Spindrift&apos;s own.</source>
        <translation>此场景来自 SPlisHSPlasH。其壁面、核函数和时间步长已替换为 Spindrift 自己的。</translation>
    </message>
    <message>
        <source>2D SPH (sim2D)</source>
        <translation>二维 SPH（sim2D）</translation>
    </message>
    <message>
        <source>scripts (scriptFile)</source>
        <translation>脚本（scriptFile）</translation>
    </message>
    <message>
        <source>elasticity (elasticityMethod)</source>
        <translation>弹性（elasticityMethod）</translation>
    </message>
    <message>
        <source>animation fields (AnimationFields)</source>
        <translation>动画场（AnimationFields）</translation>
    </message>
    <message>
        <source>joints or soft bodies ({})</source>
        <translation>关节或软体（{}）</translation>
    </message>
    <message>
        <source>bodies that a script moves (isAnimated)</source>
        <translation>由脚本驱动的刚体（isAnimated）</translation>
    </message>
    <message>
        <source>this SPlisHSPlasH scene needs {}, which Spindrift does not have</source>
        <translation>此 SPlisHSPlasH 场景需要{}，而 Spindrift 不支持</translation>
    </message>
    <message>
        <source>The viscosity is taken as kinematic, which gives {:.4g} Pa s.</source>
        <translation>黏度按运动黏度处理，折合 {:.4g} Pa s。</translation>
    </message>
    <message>
        <source>The viscosity at the boundary becomes no-slip walls.</source>
        <translation>边界处的黏性改为无滑移壁面。</translation>
    </message>
    <message>
        <source>The model of vorticity is left out.</source>
        <translation>已忽略涡量模型。</translation>
    </message>
    <message>
        <source>The drag of the air is left out.</source>
        <translation>已忽略空气阻力。</translation>
    </message>
    <message>
        <source>A fluid&apos;s initial spin is left out.</source>
        <translation>已忽略流体的初始角速度。</translation>
    </message>
    <message>
        <source>Dense packings become a cubic lattice.</source>
        <translation>密堆积已改为立方点阵。</translation>
    </message>
    <message>
        <source>{} is too thin to hold particles, and is left out.</source>
        <translation>{} 太薄，容不下粒子，已忽略。</translation>
    </message>
    <message>
        <source>{} is &quot;{}&quot;</source>
        <translation>{} 为“{}”</translation>
    </message>
    <message>
        <source>Free bodies get Spindrift&apos;s friction, and do not bounce.</source>
        <translation>自由刚体采用 Spindrift 的摩擦，且不会反弹。</translation>
    </message>
    <message>
        <source>hold no water: they lie inside solids, and no emitter opens within the duration</source>
        <translation>不含水：流体位于固体内部，且在时长内没有发射器开启</translation>
    </message>
    <message>
        <source>gives a spacing of {:.3g} m</source>
        <translation>得到的间距为 {:.3g} m</translation>
    </message>
    <message>
        <source>is {} m</source>
        <translation>为 {} m</translation>
    </message>
    <message>
        <source>is {:.0f}</source>
        <translation>为 {:.0f}</translation>
    </message>
    <message>
        <source>{}: {} particles and their walls need about {} of memory, and this machine has {}; use a coarser resolution</source>
        <translation>{}：{} 个粒子及其壁面约需 {} 内存，而本机只有 {}；请降低分辨率</translation>
    </message>
    <message>
        <source>{}, which leaves no particle in {:.3g} m^3 of water; use a finer resolution</source>
        <translation>{}，这样 {:.3g} m^3 的水中一个粒子也没有；请提高分辨率</translation>
    </message>
    <message>
        <source>{}, and the scene reaches {:.4g} m from the origin; the spacing must be from 1e-07 to 10000 m, and everything within {} spacings of the origin</source>
        <translation>{}，而场景延伸到距原点 {:.4g} m 处；间距必须在 1e-07 到 10000 m 之间，且所有物体距原点不得超过 {} 个间距</translation>
    </message>
    <message>
        <source>gives {} steps of {:.3g} s in {:.6g} s; the limit is {}</source>
        <translation>在 {2:.6g} s 内需要 {0} 个 {1:.3g} s 的时间步；上限为 {3}</translation>
    </message>
    <message>
        <source>{}. Warning: {}</source>
        <translation>{}。警告：{}</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Particles whose colour field is below this are on the surface. Higher finds small air pockets too.</source>
        <translation>颜色场低于此值的粒子位于表面。调高后还能识别小气泡。</translation>
    </message>
    <message>
        <source>Grid scale</source>
        <translation>网格尺度</translation>
    </message>
    <message>
        <source>Cell size in particle radii: 0.5 is fine, 2 is fast.</source>
        <translation>单元大小，以粒子半径计：0.5 精细，2 快速。</translation>
    </message>
    <message>
        <source>Rebuild interval</source>
        <translation>重建间隔</translation>
    </message>
    <message>
        <source>The window rebuilds the surface once in this many frames. Exports rebuild every frame.</source>
        <translation>窗口每隔这么多帧重建一次表面。导出时每帧都重建。</translation>
    </message>
    <message>
        <source>Where the camera stands. By default it frames the scene.</source>
        <translation>相机所在的位置。默认使整个场景入画。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>What it looks at. By default the middle of the scene.</source>
        <translation>相机注视的点。默认为场景中心。</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视场角</translation>
    </message>
    <message>
        <source>From the bottom of the picture to the top.</source>
        <translation>从画面底部到顶部。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Draws the particles, the water&apos;s surface, or both.</source>
        <translation>绘制粒子、水面或两者。</translation>
    </message>
    <message>
        <source>Surface look</source>
        <translation>表面外观</translation>
    </message>
    <message>
        <source>Deep colour, clear like glass, or coloured by the field.</source>
        <translation>浓色、如玻璃般透明，或按物理场着色。</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>色图</translation>
    </message>
    <message>
        <source>In each one the lightness rises with the value.</source>
        <translation>每种色图的亮度都随数值增大。</translation>
    </message>
    <message>
        <source>Lowest value</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>At the dark end of the colour map, in the field&apos;s unit.</source>
        <translation>对应色图的暗端，采用该物理场的单位。</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>At the light end of the colour map, in the field&apos;s unit.</source>
        <translation>对应色图的亮端，采用该物理场的单位。</translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation>剖切</translation>
    </message>
    <message>
        <source>Hides the water and the solids on this side of a plane.</source>
        <translation>隐藏平面这一侧的水和固体。</translation>
    </message>
    <message>
        <source>Cut at</source>
        <translation>剖切位置</translation>
    </message>
    <message>
        <source>Where that plane crosses its axis. By default in the middle of the scene.</source>
        <translation>该平面与其轴的交点。默认在场景中央。</translation>
    </message>
    <message>
        <source>See-through solids</source>
        <translation>固体透明</translation>
    </message>
    <message>
        <source>Draws every solid like glass.</source>
        <translation>将所有固体画成玻璃状。</translation>
    </message>
    <message>
        <source>Probes and sinks</source>
        <translation>探针和排水口</translation>
    </message>
    <message>
        <source>Captions in video</source>
        <translation>视频标注</translation>
    </message>
    <message>
        <source>Videos and screenshots carry the time and the colour legend.</source>
        <translation>在视频和截图中显示时间和颜色图例。</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Of the picture. By default the middle of the domain.</source>
        <translation>画面的中心。默认为计算域的中心。</translation>
    </message>
    <message>
        <source>That the picture shows. By default the whole domain fits.</source>
        <translation>画面显示的范围。默认容纳整个计算域。</translation>
    </message>
    <message>
        <source>The dye&apos;s own colours, or a field.</source>
        <translation>染料本身的颜色，或某个物理场。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Show the velocity.</source>
        <translation>显示速度。</translation>
    </message>
    <message>
        <source>Streamlines</source>
        <translation>流线</translation>
    </message>
    <message>
        <source>Follow the velocity of this instant.</source>
        <translation>沿此刻的速度方向。</translation>
    </message>
    <message>
        <source>Tracers</source>
        <translation>示踪粒子</translation>
    </message>
    <message>
        <source>Specks that drift with the fluid.</source>
        <translation>随流体漂移的微粒。</translation>
    </message>
    <message>
        <source>Tracer size</source>
        <translation>示踪粒子大小</translation>
    </message>
    <message>
        <source>In a picture that is 720 pixels high.</source>
        <translation>以高 720 像素的画面为准。</translation>
    </message>
    <message>
        <source>Auto takes the one that suits the field.</source>
        <translation>选“自动”时采用适合该物理场的色图。</translation>
    </message>
    <message>
        <source>Constraint forces</source>
        <translation>约束力</translation>
    </message>
    <message>
        <source>Arrows show what each pin, rod, circle and line does to what it holds.</source>
        <translation>用箭头显示每个销钉、杆、圆和直线对所约束物体的作用。</translation>
    </message>
    <message>
        <source>The mesh {} measures {}, which may be 1000 times too large for the rest of the scene; if its file is in millimetres, set &quot;unit&quot;: &quot;mm&quot;.</source>
        <translation>网格模型 {} 的尺寸为 {}，相对于场景的其余部分可能大了 1000 倍；若其文件以毫米为单位，请设置 &quot;unit&quot;: &quot;mm&quot;。</translation>
    </message>
    <message>
        <source>The mesh {} measures {}, which may be 1000 times too small for the rest of the scene; check its &quot;unit&quot;.</source>
        <translation>网格模型 {} 的尺寸为 {}，相对于场景的其余部分可能只有应有的千分之一；请检查其 &quot;unit&quot;。</translation>
    </message>
    <message>
        <source>The fluid {} {}.</source>
        <translation>流体 {} {}。</translation>
    </message>
    <message>
        <source>is less than two particles across</source>
        <translation>的宽度不足两个粒子</translation>
    </message>
    <message>
        <source>reaches outside the domain; that part is removed</source>
        <translation>超出了计算域；超出部分将被移除</translation>
    </message>
    <message>
        <source>reaches through the tank&apos;s walls; that part starts outside</source>
        <translation>穿过了水箱壁；该部分初始位于箱外</translation>
    </message>
    <message>
        <source>The free body {} is less than two particles across, so its buoyancy is rough.</source>
        <translation>自由刚体 {} 的宽度不足两个粒子，因此其浮力很粗略。</translation>
    </message>
    <message>
        <source>The motion of {} ignores these columns: {}.</source>
        <translation>{} 的运动忽略了这些列：{}。</translation>
    </message>
    <message>
        <source>The motion of {} begins at {:.6g} s, after the end.</source>
        <translation>{} 的运动从 {:.6g} s 开始，晚于结束时刻。</translation>
    </message>
    <message>
        <source>The emitter {} is outside the domain; its water is removed.</source>
        <translation>发射器 {} 位于计算域之外；它发出的水将被移除。</translation>
    </message>
    <message>
        <source>The sink {} is thinner than a particle, so water can miss it.</source>
        <translation>排水口 {} 比一个粒子还薄，水可能会越过它。</translation>
    </message>
    <message>
        <source>The drop at {:.6g} s comes after the end, {:.6g} s.</source>
        <translation>{:.6g} s 时的落球晚于结束时刻 {:.6g} s。</translation>
    </message>
    <message>
        <source>The adhesion of {} counts as {} N/m, twice the surface tension, which wets it fully.</source>
        <translation>{} 的附着力按 {} N/m 计，即表面张力的两倍，此时已完全润湿。</translation>
    </message>
    <message>
        <source>The probe {} is outside the domain, where no water is.</source>
        <translation>探针 {} 位于计算域之外，那里没有水。</translation>
    </message>
    <message>
        <source>The fixed time step of {} s is likely to be unstable; about {:.2g} s is safe.</source>
        <translation>{} s 的固定时间步长很可能不稳定；约 {:.2g} s 是安全的。</translation>
    </message>
    <message>
        <source>speeds grew without bound</source>
        <translation>速度无限增大</translation>
    </message>
    <message>
        <source>the water is compressed by {:.0f}%</source>
        <translation>水被压缩了 {:.0f}%</translation>
    </message>
    <message>
        <source>speeds reached {:.3g} m/s</source>
        <translation>速率达到了 {:.3g} m/s</translation>
    </message>
    <message>
        <source>the simulation diverged at {:.6g} s: {}; {}</source>
        <translation>模拟在 {:.6g} s 时发散：{}；{}</translation>
    </message>
    <message>
        <source>use a shorter time step, or leave it adaptive</source>
        <translation>请缩短时间步长，或保持自适应</translation>
    </message>
    <message>
        <source>lower solver.cfl, and check that the water has room</source>
        <translation>请降低 solver.cfl，并检查水是否有足够的空间</translation>
    </message>
    <message>
        <source>The solve for pressure or viscosity hit its cap of {} iterations in {} of {} steps.</source>
        <translation>在 {2} 步中有 {1} 步，压力或黏性的求解达到了 {0} 次迭代的上限。</translation>
    </message>
    <message>
        <source>The mean density error was {:.2g}, above the limit of {:.2g}. A shorter time step lowers it.</source>
        <translation>平均密度误差为 {:.2g}，超过了上限 {:.2g}。缩短时间步长可使其降低。</translation>
    </message>
    <message>
        <source>Particles that left the domain and were removed: {}.</source>
        <translation>离开计算域而被移除的粒子数：{}。</translation>
    </message>
    <message>
        <source>The emitter {} is blocked, and delivered {:.0f}% of its flow.</source>
        <translation>发射器 {} 被堵塞，只输出了其流量的 {:.0f}%。</translation>
    </message>
    <message>
        <source>the simulation diverged: positions are no longer numbers; use a shorter time step</source>
        <translation>模拟已发散：位置不再是有效数字；请缩短时间步长</translation>
    </message>
    <message>
        <source>no particle fits: the fluids lie inside solids or sinks or outside the domain, or the spacing is too coarse for them</source>
        <translation>放不下任何粒子：流体位于固体或排水口内部或计算域之外，或者间距对它们来说太大</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>More particles show finer detail and take longer.</source>
        <translation>粒子越多，细节越丰富，耗时也越长。</translation>
    </message>
    <message>
        <source>it has no column beside the time</source>
        <translation>除时间外没有其他列</translation>
    </message>
    <message>
        <source>line {}: a number is too large</source>
        <translation>第 {} 行：有一个数字太大</translation>
    </message>
    <message>
        <source>line {}: the time falls; it must rise from row to row</source>
        <translation>第 {} 行：时间变小了；时间必须逐行递增</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>压力</translation>
    </message>
    <message>
        <source>Vorticity</source>
        <translation>涡量</translation>
    </message>
    <message>
        <source>{} has {} of the {} pictures that the run had written</source>
        <translation>{} 只剩 {} 张图像，而该次运行曾写入 {} 张</translation>
    </message>
    <message>
        <source>video needs the ffmpeg program, which was not found; on Debian or Ubuntu install it with &apos;sudo apt install ffmpeg&apos;</source>
        <translation>生成视频需要 ffmpeg 程序，但未找到；在 Debian 或 Ubuntu 上可用“sudo apt install ffmpeg”安装</translation>
    </message>
    <message>
        <source>FFmpeg cannot be started: {}</source>
        <translation>无法启动 FFmpeg：{}</translation>
    </message>
    <message>
        <source>FFmpeg was killed while writing {}</source>
        <translation>FFmpeg 在写入 {} 时被终止</translation>
    </message>
    <message>
        <source>FFmpeg stopped with status {} while writing {}</source>
        <translation>FFmpeg 在写入 {1} 时以状态 {0} 退出</translation>
    </message>
    <message>
        <source>FFmpeg ended before the last picture</source>
        <translation>FFmpeg 在最后一帧之前就已结束</translation>
    </message>
    <message>
        <source>water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>box</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>tank</source>
        <translation>水箱</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>stroke</source>
        <translation>笔画</translation>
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
        <translation>英寸</translation>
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
        <translation>自动</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>hollow</source>
        <translation>空心</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>网格模型</translation>
    </message>
    <message>
        <source>fill</source>
        <translation>注水</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>euler</source>
        <translation>欧拉法</translation>
    </message>
    <message>
        <source>midpoint</source>
        <translation>中点法</translation>
    </message>
    <message>
        <source>rk4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>implicit</source>
        <translation>隐式</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>销钉</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>杆</translation>
    </message>
    <message>
        <source>line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起端</translation>
    </message>
    <message>
        <source>end</source>
        <translation>末端</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>top_corners</source>
        <translation>上方两角</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上边</translation>
    </message>
    <message>
        <source>left_corners</source>
        <translation>左侧两角</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左边</translation>
    </message>
    <message>
        <source>vacuum</source>
        <translation>真空</translation>
    </message>
    <message>
        <source>fluid</source>
        <translation>流体</translation>
    </message>
    <message>
        <source>slip</source>
        <translation>滑移</translation>
    </message>
    <message>
        <source>no_slip</source>
        <translation>无滑移</translation>
    </message>
    <message>
        <source>height</source>
        <translation>水位</translation>
    </message>
    <message>
        <source>force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>pose</source>
        <translation>位姿</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>落球</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>运动壁面</translation>
    </message>
    <message>
        <source>periodic</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>inflow</source>
        <translation>入流</translation>
    </message>
    <message>
        <source>outflow</source>
        <translation>出流</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>parabolic</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>限制器</translation>
    </message>
    <message>
        <source>semi_lagrangian</source>
        <translation>半拉格朗日</translation>
    </message>
    <message>
        <source>multigrid</source>
        <translation>多重网格</translation>
    </message>
    <message>
        <source>incomplete_cholesky</source>
        <translation>不完全楚列斯基分解</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>切割</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>整单元</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右边</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下边</translation>
    </message>
    <message>
        <source>accelerated</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>jacobi</source>
        <translation>雅可比</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>opaque</source>
        <translation>不透明</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>field</source>
        <translation>物理场</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>ocean</source>
        <translation>海洋</translation>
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
        <translation>染料</translation>
    </message>
    <message>
        <source>vorticity</source>
        <translation>涡量</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>diverging</source>
        <translation>双向</translation>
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
        <translation>圆环上的珠子</translation>
    </message>
    <message>
        <source>A bead slides round a hoop with a pendulum below it. Arrows show the forces of the constraints.</source>
        <translation>一颗珠子沿圆环滑动，下面挂着单摆。箭头表示约束力。</translation>
    </message>
    <message>
        <source>Hanging chain</source>
        <translation>悬链</translation>
    </message>
    <message>
        <source>A chain between two pins drops from a V, swings, and settles into a catenary.</source>
        <translation>两端固定的链从 V 形落下，摆动后稳定为悬链线。</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布料</translation>
    </message>
    <message>
        <source>A cloth of structural, shear and bending springs hangs by two corners, and a ball drops on it.</source>
        <translation>由结构、剪切和弯曲弹簧构成的布料两角悬挂，一个球落在上面。</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>皇冠水花</translation>
    </message>
    <message>
        <source>A 4 mm drop hits a film of water and throws up a crown, 500 times slower than life.</source>
        <translation>4 mm 的水滴撞击水膜，溅起皇冠状水花，放慢 500 倍。</translation>
    </message>
    <message>
        <source>Dam break in 2D</source>
        <translation>二维溃坝</translation>
    </message>
    <message>
        <source>A column of water in two colours collapses, leaps a bump and mixes.</source>
        <translation>双色水柱坍塌，跃过凸起并混合。</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>溃坝</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>飞镖</translation>
    </message>
    <message>
        <source>A dart with its weight in front turns into the wind. With the coupling off it tumbles for ever.</source>
        <translation>重心靠前的飞镖转向迎风方向。关闭耦合后它会不停翻滚。</translation>
    </message>
    <message>
        <source>Droplet</source>
        <translation>液滴</translation>
    </message>
    <message>
        <source>Without gravity, surface tension turns a 4 mm cube of water into a sphere, in slow motion.</source>
        <translation>无重力时，表面张力使 4 mm 的立方水体变成球形，以慢动作显示。</translation>
    </message>
    <message>
        <source>Filling a glass</source>
        <translation>注满玻璃杯</translation>
    </message>
    <message>
        <source>Two taps pour juice and syrup into a glass until it runs over.</source>
        <translation>两个龙头向杯中注入果汁和糖浆，直到溢出。</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>A pole on springs sheds vortices, and the flag that is pinned to it flaps in them.</source>
        <translation>弹簧支撑的旗杆脱落涡旋，固定在杆上的旗帜随之飘动。</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>漂浮</translation>
    </message>
    <message>
        <source>Cork, pine, oak, ice and steel fall into a pool and find their own depths.</source>
        <translation>软木、松木、橡木、冰和钢落入水池，各自停在不同的深度。</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>A jet rises from a basin, and an overflow drain keeps the amount of water steady.</source>
        <translation>射流从水池中升起，溢流口使水量保持不变。</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>玻璃杯</translation>
    </message>
    <message>
        <source>Water pours into a glass at half its speed, by the method of Müller et al.</source>
        <translation>用 Müller 等人的方法模拟水注入玻璃杯，以半速显示。</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>蜂蜜</translation>
    </message>
    <message>
        <source>A thread of honey falls on a plate and coils, at a quarter of its speed.</source>
        <translation>一缕蜂蜜落在盘上并盘绕起来，以四分之一速度显示。</translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation>入流</translation>
    </message>
    <message>
        <source>A jet falls into an open 1 m cube until 0.6 cubic metres have entered.</source>
        <translation>射流落入边长 1 m 的敞口立方容器，直到注入 0.6 立方米。</translation>
    </message>
    <message>
        <source>Dam break on a box</source>
        <translation>溃坝冲击方箱</translation>
    </message>
    <message>
        <source>Kleefsman&apos;s experiment: a surge hits a box that carries pressure sensors.</source>
        <translation>Kleefsman 实验：涌浪冲击装有压力传感器的方箱。</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>游乐场</translation>
    </message>
    <message>
        <source>5,000 particles in a closed box, few enough to tilt and stir in real time.</source>
        <translation>封闭箱中的 5,000 个粒子，数量少到可以实时倾斜和搅动。</translation>
    </message>
    <message>
        <source>Pool in a fluid</source>
        <translation>流体中的台球</translation>
    </message>
    <message>
        <source>The same break in a light fluid: the balls shed eddies, and the eddies push the balls.</source>
        <translation>在轻质流体中同样开球：球脱落涡旋，涡旋又推动球。</translation>
    </message>
    <message>
        <source>Pool break</source>
        <translation>台球开球</translation>
    </message>
    <message>
        <source>The cue ball breaks a rack of fifteen on a table with six pockets, seen from above.</source>
        <translation>俯视六袋球台，母球撞散摆好的十五个球。</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>倒水</translation>
    </message>
    <message>
        <source>A jug, made of a mesh with no thickness, tips its water into a glass.</source>
        <translation>由无厚度网格模型构成的水壶把水倒入玻璃杯。</translation>
    </message>
    <message>
        <source>Rayleigh-Bénard</source>
        <translation>瑞利-贝纳尔对流</translation>
    </message>
    <message>
        <source>A layer is heated from below and cooled from above, and turns over in plumes and rolls.</source>
        <translation>流体层下方受热、上方冷却，以羽流和对流卷的形式翻转。</translation>
    </message>
    <message>
        <source>Rayleigh-Taylor</source>
        <translation>瑞利-泰勒不稳定性</translation>
    </message>
    <message>
        <source>Dark, heavy fluid lies on light fluid, and falls through it in mushrooms.</source>
        <translation>深色的重流体位于轻流体之上，呈蘑菇状穿过它下沉。</translation>
    </message>
    <message>
        <source>Sinking ship</source>
        <translation>沉船</translation>
    </message>
    <message>
        <source>An open boat with a cargo floats until a spout floods it, and then it sinks.</source>
        <translation>载货的敞口小船漂浮着，直到被水柱灌满而沉没。</translation>
    </message>
    <message>
        <source>Sloshing</source>
        <translation>液体晃荡</translation>
    </message>
    <message>
        <source>A shallow tank rolls near resonance, and waves slam into a sensor on its wall.</source>
        <translation>浅水箱在共振频率附近横摇，波浪砰击壁上的传感器。</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>烟雾</translation>
    </message>
    <message>
        <source>Three plumes of warm, coloured smoke rise, curl and meet a ball.</source>
        <translation>三股温热的彩色烟羽上升、卷曲，并遇到一个球。</translation>
    </message>
    <message>
        <source>Vortex street</source>
        <translation>卡门涡街</translation>
    </message>
    <message>
        <source>A cylinder at a Reynolds number of 200 sheds vortices to either side in turn.</source>
        <translation>雷诺数为 200 的圆柱向两侧交替脱落涡旋。</translation>
    </message>
    <message>
        <source>Whip</source>
        <translation>鞭子</translation>
    </message>
    <message>
        <source>A shaken handle sends waves down a tapered whip, faster and faster. Pin both ends to compare.</source>
        <translation>抖动的手柄使波沿渐细的鞭子越传越快。可固定两端加以比较。</translation>
    </message>
    <message>
        <source>Wind tunnel</source>
        <translation>风洞</translation>
    </message>
    <message>
        <source>Streaks of smoke pass a car at 72 km/h, and a probe reads its drag and lift.</source>
        <translation>烟线以 72 km/h 掠过汽车，探针测量其阻力和升力。</translation>
    </message>
    <message>
        <source>No entry of Materials has the id of the fluid, so it gets the default material.</source>
        <translation>Materials 中没有条目的 id 与该流体相符，因此使用默认材料。</translation>
    </message>
    <message>
        <source>The medium is a vacuum, so fluids, patches, emitters and sinks do nothing.</source>
        <translation>介质为真空，因此流体、区块、发射器和排水口不起作用。</translation>
    </message>
    <message>
        <source>The probe {} reads the fluid, but the medium is a vacuum.</source>
        <translation>探针 {} 测量的是流体，但介质为真空。</translation>
    </message>
    <message>
        <source>How much lighter each degree makes it. By default 0.0034 for a gas and 0.0002 for a liquid.</source>
        <translation>每升高一度变轻的比例。默认气体为 0.0034，液体为 0.0002。</translation>
    </message>
    <message>
        <source>{} has changed since the run started; put the old file back, or start anew</source>
        <translation>{} 在运行开始后已被修改；请放回原文件，或重新开始</translation>
    </message>
    <message>
        <source>cannot use the folder {}: {}</source>
        <translation>无法使用文件夹 {}：{}</translation>
    </message>
    <message>
        <source>--output is empty; it must name a folder</source>
        <translation>--output 为空；必须指定一个文件夹</translation>
    </message>
    <message>
        <source>--output {} is a file; it must be a folder</source>
        <translation>--output {} 是文件；必须是文件夹</translation>
    </message>
    <message>
        <source>another Spindrift is writing to {}; wait until it has ended, or choose another folder</source>
        <translation>另一个 Spindrift 正在写入 {}；请等待其结束，或选择其他文件夹</translation>
    </message>
    <message>
        <source>{} was not written by Spindrift; move it away, or choose another folder</source>
        <translation>{} 不是由 Spindrift 写入的；请将其移走，或选择其他文件夹</translation>
    </message>
    <message>
        <source>{} has changed since Spindrift wrote it; move it away, or choose another folder</source>
        <translation>{} 在 Spindrift 写入后已被修改；请将其移走，或选择其他文件夹</translation>
    </message>
    <message>
        <source>another file has taken the name {}, so the video is saved as {}</source>
        <translation>名称 {} 已被另一个文件占用，因此视频保存为 {}</translation>
    </message>
    <message>
        <source>the file {} was not written by Spindrift; move it away, or choose another name</source>
        <translation>文件 {} 不是由 Spindrift 写入的；请将其移走，或选择其他名称</translation>
    </message>
    <message>
        <source>no line is a row of numbers</source>
        <translation>没有任何一行是数字行</translation>
    </message>
    <message>
        <source>there are {} values, and {} columns are named; name each, with - for one to skip</source>
        <translation>有 {} 个值，但命名了 {} 列；请为每一列命名，要跳过的列用 -</translation>
    </message>
    <message>
        <source>there are {} headings over {} values; write each as one word, with its unit in brackets, such as x [mm]</source>
        <translation>有 {} 个表头，却只有 {} 个值；请把每个表头写成一个词，单位放在括号里，如 x [mm]</translation>
    </message>
    <message>
        <source>there are {} units under {} headings; give one for each, with - for none</source>
        <translation>有 {} 个单位，却有 {} 个表头；请为每个表头给出一个单位，没有单位的用 -</translation>
    </message>
    <message>
        <source>line {}: {} is &quot;{}&quot;, which may have a thousands separator; write {}, or {}0 if it is a fraction</source>
        <translation>第 {} 行：{} 为“{}”，其中可能有千位分隔符；请写成 {}，若是小数则写成 {}0</translation>
    </message>
    <message>
        <source>it lies so far from its origin that its 32-bit coordinates are rounded to steps of up to {:.2g}, which deforms it; export it near the origin, or as text or with 64-bit numbers</source>
        <translation>它离原点太远，32 位坐标的舍入步长可达 {:.2g}，形状因此失真；请在原点附近导出，或导出为文本或 64 位数字</translation>
    </message>
    <message>
        <source>line {0}: this speaks of {1}, but {2} has no unit; call the column &quot;{2} ({1})&quot; or &quot;{2} ({3})&quot;</source>
        <translation>第 {0} 行：此处提到 {1}，但 {2} 没有单位；请把该列命名为“{2} ({1})”或“{2} ({3})”</translation>
    </message>
    <message>
        <source>it is damaged: {} {} does not have the numbers that its header lists</source>
        <translation>文件已损坏：{} {} 的数字与文件头所列的不符</translation>
    </message>
    <message>
        <source>it is damaged: its parts are nested too deeply</source>
        <translation>文件已损坏：各部分嵌套过深</translation>
    </message>
    <message>
        <source>it needs the glTF extension {}, which cannot be read; export it without that</source>
        <translation>它需要无法读取的 glTF 扩展 {}；请在导出时不使用该扩展</translation>
    </message>
    <message>
        <source>it is damaged: a node is missing</source>
        <translation>文件已损坏：缺少一个节点</translation>
    </message>
    <message>
        <source>its buffer {} is missing</source>
        <translation>缺少它的缓冲区文件 {}</translation>
    </message>
    <message>
        <source>it is damaged: a face has the vertex {}, and there are {}</source>
        <translation>文件已损坏：某个面用到顶点 {}，而顶点只有 {} 个</translation>
    </message>
    <message>
        <source>Cuts its path out of those before it. Only for a fixed solid of a grid scene.</source>
        <translation>从之前的路径中切除自身路径。仅用于网格场景中的固定固体。</translation>
    </message>
    <message>
        <source>Use velocities</source>
        <translation>使用速度</translation>
    </message>
    <message>
        <source>Adds the file&apos;s velocities to the fluid&apos;s own.</source>
        <translation>将文件中的速度叠加到流体自身的速度上。</translation>
    </message>
    <message>
        <source>Not carried over from {}: {}.</source>
        <translation>{} 中未导入的键：{}。</translation>
    </message>
    <message>
        <source>is given without a file; it names the columns of one</source>
        <translation>已给出，但没有 file；它用于命名文件的各列</translation>
    </message>
    <message>
        <source>Column names</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>For a file with no headings, or other ones: all its columns in order, such as time (ms), -, x (mm). A dash skips one.</source>
        <translation>用于没有表头或表头不同的文件：按顺序列出所有列，如 time (ms), -, x (mm)。短横线表示跳过一列。</translation>
    </message>
    <message>
        <source>columns has &quot;{}&quot;; it takes time, x, y, z, rx, ry and rz once each, with a unit as in x (mm), and - for a column to skip</source>
        <translation>columns 中有“{}”；它接受 time、x、y、z、rx、ry 和 rz 各一次，单位写法如 x (mm)，要跳过的列用 -</translation>
    </message>
    <message>
        <source>columns must name time and any of {}</source>
        <translation>columns 必须包含 time 以及 {} 中的任意一个</translation>
    </message>
    <message>
        <source>{}; add them, or name them in the motion&apos;s columns, such as &quot;time, x (mm)&quot;</source>
        <translation>{}；请添加表头，或在运动的 columns 中命名，如 &quot;time, x (mm)&quot;</translation>
    </message>
    <message>
        <source>By default the material&apos;s: 2.1e-5 for air, 1.4e-7 for water. At 0, walls pass no heat.</source>
        <translation>默认取材料自身的值：空气为 2.1e-5，水为 1.4e-7。为 0 时壁面不传热。</translation>
    </message>
    <message>
        <source>is true, which is only for a fixed solid of a grid scene</source>
        <translation>为 true，但这仅适用于网格场景中的固定固体</translation>
    </message>
    <message>
        <source>With heat.diffusivity at 0, walls pass no heat to the fluid. Leave it out for the material&apos;s own, {:.2g} m^2/s.</source>
        <translation>heat.diffusivity 为 0 时，壁面不向流体传热。省略它即可使用材料自身的值 {:.2g} m^2/s。</translation>
    </message>
    <message>
        <source>bodies that have only particles (particleFile)</source>
        <translation>仅由粒子构成的物体 (particleFile)</translation>
    </message>
    <message>
        <source>maxError becomes {:g}%, the nearest that is allowed.</source>
        <translation>maxError 改为最接近的允许值 {:g}%。</translation>
    </message>
    <message>
        <source>A free body without a density has 1 kg/m^3, as in SPlisHSPlasH.</source>
        <translation>与 SPlisHSPlasH 一致，未指定密度的自由刚体取 1 kg/m^3。</translation>
    </message>
    <message>
        <source>The opening of {} is turned level.</source>
        <translation>{} 的开口已转为水平。</translation>
    </message>
    <message>
        <source>The emitters stop at {:.4g} s, when together they have delivered maxEmitterParticles; particles are not reused.</source>
        <translation>发射器在 {:.4g} s 时停止，此时它们合计已发射 maxEmitterParticles 个粒子；粒子不会重复使用。</translation>
    </message>
    <message>
        <source>{} delivers no particles, and is left out.</source>
        <translation>{} 不发射粒子，已略去。</translation>
    </message>
    <message>
        <source>liquid around a mesh ({})</source>
        <translation>网格模型外部的液体 ({})</translation>
    </message>
    <message>
        <source>The viscosity of {} is a fraction for each step, so the value in Pa s is an estimate.</source>
        <translation>{} 的黏度是每步的比例，因此以 Pa s 表示的值为估计值。</translation>
    </message>
    <message>
        <source>The filter xsph becomes the viscosity that it amounts to.</source>
        <translation>滤波 xsph 转换为与之等效的黏度。</translation>
    </message>
    <message>
        <source>The coefficient of surface tension is estimated to be {:.3g} N/m. Where that is too weak to matter, a run leaves it out and warns.</source>
        <translation>表面张力系数估计为 {:.3g} N/m。若弱到可以忽略，运行时会将其略去并给出警告。</translation>
    </message>
    <message>
        <source>The surface tension is too weak to matter in this flow, and is left out.</source>
        <translation>表面张力对此流动的影响可以忽略，已略去。</translation>
    </message>
    <message>
        <source>bodies</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>推进</translation>
    </message>
    <message>
        <source>divergence</source>
        <translation>散度</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>neighbours</source>
        <translation>邻域搜索</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>壁面</translation>
    </message>
    <message>
        <source>Auto: liquid sticks, and a wall law gives the shear of a boundary layer that is thinner than a particle. No-slip: it sticks by its viscosity alone. Slip: it slides freely, as it does on an auto wall with any method but ISPH.</source>
        <translation>自动：液体附着于壁面，比粒子更薄的边界层的剪切力由壁面律给出。无滑移：仅靠自身黏度附着。滑移：自由滑动；除 ISPH 外的方法在自动壁面上也是如此。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>The size of sand grains that are as rough, for an auto wall&apos;s law. 0 is smooth.</source>
        <translation>等效砂粒粗糙度，用于自动壁面的壁面律。0 表示光滑。</translation>
    </message>
    <message>
        <source>With {}, slow flows act like sand: waves die, and drag is far too high. The default method, isph, gets them right.</source>
        <translation>使用 {} 时，缓慢流动会像沙子一样：波浪很快消失，阻力远远偏大。默认方法 isph 能正确计算它们。</translation>
    </message>
    <message>
        <source>Slip walls have no friction: thick liquids skate, and pipes lose no head. The default wall, auto, has friction with isph.</source>
        <translation>滑移壁面没有摩擦：黏稠液体会打滑，管道没有水头损失。默认的自动壁面在 isph 下有摩擦。</translation>
    </message>
    <message>
        <source>ISPH, the default, is right in slow and in violent flows. The others are for teaching and comparison: with them slow flows act like sand. Give WCSPH and Muller a density error limit of 0.01.</source>
        <translation>默认的 ISPH 对缓慢和剧烈的流动都正确。其他方法用于教学和对比：它们的缓慢流动会像沙子一样。WCSPH 和 Müller 的密度误差上限请设为 0.01。</translation>
    </message>
    <message>
        <source>Of ISPH&apos;s correction of positions, and of the pressure solve of IISPH and DFSPH. Jacobi is the papers&apos; relaxed solve. Accelerated needs fewer passes.</source>
        <translation>用于 ISPH 的位置修正，以及 IISPH 和 DFSPH 的压力求解。雅可比是论文中的松弛迭代。加速迭代所需的次数更少。</translation>
    </message>
    <message>
        <source>Mean compression allowed, as a fraction. ISPH keeps it by correcting positions, the other methods by their pressure. Lower is slower.</source>
        <translation>允许的平均压缩量，以比例表示。ISPH 通过修正位置来保持，其他方法通过压力来保持。越低越慢。</translation>
    </message>
    <message>
        <source>Calms the particles, and damps the flow as a viscosity does: far less with ISPH than with the other methods. The liquid&apos;s own viscosity counts towards it.</source>
        <translation>使粒子平稳，并像黏度一样衰减流动：ISPH 的衰减远小于其他方法。液体自身的黏度也计入其中。</translation>
    </message>
    <message>
        <source>{} is replaced by isph.</source>
        <translation>{} 被替换为 isph。</translation>
    </message>
    <message>
        <source>The probed solid {} is only {:g} particles across, so its load is rough; it needs {:g} or more.</source>
        <translation>带探针的固体 {} 只有 {:g} 个粒子宽，因此其载荷较粗略；至少需要 {:g} 个。</translation>
    </message>
    <message>
        <source>The emitter {} is only {:g} particles across, so its jet is rough; it needs {:g} or more.</source>
        <translation>发射器 {} 只有 {:g} 个粒子宽，因此其射流较粗略；至少需要 {:g} 个。</translation>
    </message>
    <message>
        <source>positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>a list with any of {}</source>
        <translation>由 {} 中任意几项组成的列表</translation>
    </message>
    <message>
        <source>two numbers [low, high]</source>
        <translation>两个数 [下限, 上限]</translation>
    </message>
    <message>
        <source>The body {} is thinner than a cell, so its drag is rough.</source>
        <translation>刚体 {} 比一个网格单元还薄，因此其阻力较粗略。</translation>
    </message>
    <message>
        <source>must be force for a link</source>
        <translation>用于连接件时必须是 force</translation>
    </message>
    <message>
        <source>is given as well as a link; keep one of them</source>
        <translation>与连接件同时给出；请只保留一个</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, which a spring and a constraint are both called</source>
        <translation>为“{}”，但一个弹簧和一个约束都叫这个名称</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, and no spring or constraint has a name</source>
        <translation>为“{}”，但没有任何弹簧或约束有名称</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;; it must be the name of a spring or a constraint: {}</source>
        <translation>为“{}”；必须是弹簧或约束的名称：{}</translation>
    </message>
    <message>
        <source>By default it is just taut at the start.</source>
        <translation>默认在开始时恰好绷紧。</translation>
    </message>
    <message>
        <source>Of the whole rope. It sets the peak of the force when a slack rope snaps taut.</source>
        <translation>整根绳索的刚度。它决定松弛的绳索突然绷紧时力的峰值。</translation>
    </message>
    <message>
        <source>rigid</source>
        <translation>刚性</translation>
    </message>
    <message>
        <source>Of a rope that has a stiffness, while it is taut.</source>
        <translation>用于有刚度的绳索，在其绷紧时起作用。</translation>
    </message>
    <message>
        <source>Mass per length</source>
        <translation>单位长度质量</translation>
    </message>
    <message>
        <source>In air. With it the rope hangs as a chain does, and may lie on solids.</source>
        <translation>在空气中的值。有了它，绳索会像链条一样下垂，并可躺在固体上。</translation>
    </message>
    <message>
        <source>Of a hanging rope&apos;s material, for its buoyancy and drag. Steel has 7850.</source>
        <translation>悬垂绳索材料的密度，用于计算浮力和阻力。钢为 7850。</translation>
    </message>
    <message>
        <source>The name of the free body that it holds.</source>
        <translation>它所约束的自由刚体的名称。</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>支承于</translation>
    </message>
    <message>
        <source>The name of a solid, which then does not collide with the object. Without one the joint stays put.</source>
        <translation>固体的名称，该固体随后不与对象碰撞。不给出时关节固定不动。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>At the start; any length but zero.</source>
        <translation>开始时的方向；长度不为零即可。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限位</translation>
    </message>
    <message>
        <source>How far it can turn from the start, anticlockwise about the axis.</source>
        <translation>从初始位置起绕轴逆时针可转动的范围。</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>电机速度</translation>
    </message>
    <message>
        <source>A motor keeps it. At 0 it is a brake.</source>
        <translation>电机保持该速度。为 0 时即为制动器。</translation>
    </message>
    <message>
        <source>no motor</source>
        <translation>无电机</translation>
    </message>
    <message>
        <source>That the motor can give or take.</source>
        <translation>电机能输出或承受的上限。</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>How far it can slide from the start, along the axis.</source>
        <translation>从初始位置起沿轴可滑动的范围。</translation>
    </message>
    <message>
        <source>The name of a solid. Without one, this end is fixed at its point.</source>
        <translation>固体的名称。不给出时，此端固定在其所在点。</translation>
    </message>
    <message>
        <source>A rod keeps a distance, and a rope only pulls. A pin holds a point, a hinge lets the object only turn about an axis, and a slider only move along one.</source>
        <translation>杆保持距离，绳索只能拉。销钉固定一点，铰链只允许对象绕轴转动，滑轨只允许沿轴移动。</translation>
    </message>
    <message>
        <source>Makes it a free body, in place of a density.</source>
        <translation>使其成为自由刚体，可代替密度。</translation>
    </message>
    <message>
        <source>In the shape&apos;s own frame. By default that of its volume.</source>
        <translation>在形状自身的坐标系中。默认为其体积的形心。</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>转动惯量</translation>
    </message>
    <message>
        <source>About the shape&apos;s own axes through the centre of mass. By default that of the evenly filled shape.</source>
        <translation>绕通过质心的形状自身坐标轴。默认取均匀填充形状的值。</translation>
    </message>
    <message>
        <source>Of a free body at the start, about the world&apos;s axes.</source>
        <translation>自由刚体开始时绕世界坐标轴的转速。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>The world&apos;s axes along which a free body&apos;s centre of mass cannot move, and about which it cannot turn.</source>
        <translation>自由刚体的质心不能沿其移动、或刚体不能绕其转动的世界坐标轴。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>连接件</translation>
    </message>
    <message>
        <source>is missing; it must be the name of a free body</source>
        <translation>缺失；必须是自由刚体的名称</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, which is not free; give it a density or a mass</source>
        <translation>为“{}”，但它不是自由的；请给它密度或质量</translation>
    </message>
    <message>
        <source>is the object itself; a link joins two</source>
        <translation>就是对象本身；连接件须连接两个对象</translation>
    </message>
    <message>
        <source>is zero; it must point along the hinge or the slider</source>
        <translation>为零；必须沿铰链或滑轨的方向</translation>
    </message>
    <message>
        <source>are [{}, {}]; they count from the start, so 0 must lie between them</source>
        <translation>为 [{}, {}]；它们从初始位置算起，因此 0 必须在两者之间</translation>
    </message>
    <message>
        <source>is for a motor; give a speed too, or 0 for a brake</source>
        <translation>用于电机；请同时给出速度，制动器则给 0</translation>
    </message>
    <message>
        <source>is missing; name a solid, or give a fixed point as {}</source>
        <translation>缺失；请指定一个固体，或用 {} 给出固定点</translation>
    </message>
    <message>
        <source>is for a rope that stretches; give a stiffness too</source>
        <translation>用于可伸长的绳索；请同时给出刚度</translation>
    </message>
    <message>
        <source>is {}; it must be at least the span, {:.6g}, or the rope needs a stiffness</source>
        <translation>为 {}；必须不小于跨距 {:.6g}，否则绳索需要刚度</translation>
    </message>
    <message>
        <source>leaves no slack between two ends that do not give way; make it more than {:.4g}, or give a stiffness</source>
        <translation>在两个不会退让的端点之间没有余量；请使其大于 {:.4g}，或给出刚度</translation>
    </message>
    <message>
        <source>is not free, and neither is from; give a solid a density or a mass</source>
        <translation>不是自由的，from 也不是；请给其中一个固体密度或质量</translation>
    </message>
    <message>
        <source>lies on the other end, so there is no length; a pin holds a point</source>
        <translation>与另一端重合，因此没有长度；固定一点请用销钉</translation>
    </message>
    <message>
        <source>is given as well as density; keep one of them</source>
        <translation>与 density 同时给出；请只保留一个</translation>
    </message>
    <message>
        <source>is given as well as {}; a solid is either moved or free</source>
        <translation>与 {} 同时给出；固体要么被驱动，要么自由</translation>
    </message>
    <message>
        <source>is {}, which no body has: none of the three can be more than the other two together</source>
        <translation>为 {}，任何物体都不可能如此：三者中任何一个都不能大于另外两个之和</translation>
    </message>
    <message>
        <source>is {}, far from the shape; it is measured in the shape&apos;s own frame, not in the world</source>
        <translation>为 {}，离形状很远；它在形状自身的坐标系中度量，而不是世界坐标系</translation>
    </message>
    <message>
        <source>is for free bodies; give the solid a density or a mass, or a motion in its place</source>
        <translation>用于自由刚体；请给固体密度或质量，或改用运动</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>绳索</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>铰链</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>滑轨</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>小船</translation>
    </message>
    <message>
        <source>A boat with ballast in its keel and crates in its hold is let go at a heel, and rights itself.</source>
        <translation>龙骨带压载、舱内装有货箱的小船在倾斜时被放开，随后自行扶正。</translation>
    </message>
    <message>
        <source>Moored buoy</source>
        <translation>系泊浮标</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>牛顿摆</translation>
    </message>
    <message>
        <source>A steel ball strikes a row of four that touch, and only the last one swings out.</source>
        <translation>一个钢球撞击四个相互接触的球，只有最后一个摆出。</translation>
    </message>
    <message>
        <source>Flap gate</source>
        <translation>拍门</translation>
    </message>
    <message>
        <source>A tap fills a basin, and the rising water pushes a heavy flap open.</source>
        <translation>水龙头向水池注水，上涨的水推开沉重的拍门。</translation>
    </message>
    <message>
        <source>Water wheel</source>
        <translation>水轮</translation>
    </message>
    <message>
        <source>A jet falls on the paddles of a wheel and turns it against a brake.</source>
        <translation>水流落在水轮的叶片上，克服制动力使其转动。</translation>
    </message>
    <message>
        <source>Greatest torque</source>
        <translation>最大扭矩</translation>
    </message>
    <message>
        <source>Greatest force</source>
        <translation>最大力</translation>
    </message>
    <message>
        <source>For a force: the name of a spring or a constraint. It is measured at the second end, or on the object.</source>
        <translation>用于力：弹簧或约束的名称。在第二个端点或对象上测量。</translation>
    </message>
    <message>
        <source>its heights cover no area; it needs at least three that are not on one line</source>
        <translation>其高程点不覆盖任何面积；至少需要三个不共线的点</translation>
    </message>
    <message>
        <source>its heights span {:.4g} on ground of only {:.4g} x {:.4g}; x and y must have the unit of the heights, so project longitudes and latitudes first</source>
        <translation>其高差为 {:.4g}，而地面只有 {:.4g} x {:.4g}；x 和 y 必须与高程单位相同，请先对经纬度做投影</translation>
    </message>
    <message>
        <source>it has the heights {} and {} at x = {}, y = {}; terrain has one height at each place</source>
        <translation>它有 {} 和 {} 两个高程，都位于 x = {}，y = {}；地形在每处只能有一个高程</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>内半径</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>壁厚</translation>
    </message>
    <message>
        <source>a tenth of the radius</source>
        <translation>半径的十分之一</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>底面</translation>
    </message>
    <message>
        <source>The middle of its floor, on the inside.</source>
        <translation>内侧底面的中心。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开口</translation>
    </message>
    <message>
        <source>The middle of its rim.</source>
        <translation>口沿的中心。</translation>
    </message>
    <message>
        <source>Rises to the</source>
        <translation>升高方向</translation>
    </message>
    <message>
        <source>The side at which it is highest. Right is +x, and front is +z.</source>
        <translation>最高的一侧。右为 +x，前为 +z。</translation>
    </message>
    <message>
        <source>Moves the hole within the shape, after the rotation.</source>
        <translation>在旋转之后，于形状内移动孔。</translation>
    </message>
    <message>
        <source>Turns the hole about x, then y, then z, through its origin.</source>
        <translation>使孔绕过其原点的 x、y、z 轴依次旋转。</translation>
    </message>
    <message>
        <source>Of the file&apos;s coordinates. A mesh file that states its unit, as STEP and 3MF do, keeps that.</source>
        <translation>文件坐标的单位。自带单位的网格文件（如 STEP 和 3MF）沿用其单位。</translation>
    </message>
    <message>
        <source>Of the file&apos;s coordinates. By default z for STEP, 3MF and terrain, and else y.</source>
        <translation>文件坐标中朝上的轴。STEP、3MF 和地形默认为 z，其余为 y。</translation>
    </message>
    <message>
        <source>STL, OBJ, PLY, glTF, 3MF, STEP, VTK, or terrain.</source>
        <translation>STL、OBJ、PLY、glTF、3MF、STEP、VTK 或地形。</translation>
    </message>
    <message>
        <source>Of a closed mesh. Auto makes it hollow if water starts inside it. By default solid for terrain, and else auto.</source>
        <translation>用于封闭网格。自动时，若水起始于其内部则为空心。地形默认为实心，其余为自动。</translation>
    </message>
    <message>
        <source>Reference length</source>
        <translation>参考长度</translation>
    </message>
    <message>
        <source>Half the length of a section.</source>
        <translation>断面长度的一半。</translation>
    </message>
    <message>
        <source>The length of a section, in place of a radius.</source>
        <translation>断面的长度，可代替半径。</translation>
    </message>
    <message>
        <source>needs a free surface, without which a sink takes only dye and heat; measure the flow through a section</source>
        <translation>需要自由液面，否则排水口只带走染料和热量；请测量通过断面的流量</translation>
    </message>
    <message>
        <source>needs a free surface</source>
        <translation>需要自由液面</translation>
    </message>
    <message>
        <source>it is cut off, or not the ZIP archive that its format calls for</source>
        <translation>文件不完整，或不是其格式所要求的 ZIP 压缩包</translation>
    </message>
    <message>
        <source>it is damaged: it lacks its part {}</source>
        <translation>文件已损坏：缺少其中的 {}</translation>
    </message>
    <message>
        <source>its name must end in {}; export it in one of those formats</source>
        <translation>文件名必须以 {} 结尾；请导出为其中一种格式</translation>
    </message>
    <message>
        <source>this Spindrift was built without OpenCASCADE, and so reads no STEP files; export the part as 3MF or STL, or install Spindrift&apos;s package</source>
        <translation>此 Spindrift 构建时未包含 OpenCASCADE，无法读取 STEP 文件；请将零件导出为 3MF 或 STL，或安装 Spindrift 的软件包</translation>
    </message>
    <message>
        <source>OpenCASCADE, which reads STEP files, cannot be loaded: {}</source>
        <translation>无法加载用于读取 STEP 文件的 OpenCASCADE：{}</translation>
    </message>
    <message>
        <source>it is not a STEP file, which starts with ISO-10303-21</source>
        <translation>它不是 STEP 文件（STEP 文件以 ISO-10303-21 开头）</translation>
    </message>
    <message>
        <source>it is damaged: OpenCASCADE cannot read it</source>
        <translation>文件已损坏：OpenCASCADE 无法读取</translation>
    </message>
    <message>
        <source>{} of its faces cannot be turned into triangles; repair the part, or export it as 3MF or STL</source>
        <translation>其中 {} 个面无法转为三角形；请修复零件，或导出为 3MF 或 STL</translation>
    </message>
    <message>
        <source>it has {} heights, and the limit is {}; crop it, or make it coarser</source>
        <translation>它有 {} 个高程点，上限为 {}；请裁剪或降低分辨率</translation>
    </message>
    <message>
        <source>a key and one number</source>
        <translation>一个键和一个数</translation>
    </message>
    <message>
        <source>line {}: &quot;{}&quot; is not a number</source>
        <translation>第 {} 行：“{}”不是数字</translation>
    </message>
    <message>
        <source>it is cut off or damaged: it announces {} x {} heights, and has {}</source>
        <translation>文件不完整或已损坏：声明有 {} x {} 个高程，实际有 {} 个</translation>
    </message>
    <message>
        <source>its header has no {}</source>
        <translation>文件头中没有 {}</translation>
    </message>
    <message>
        <source>its {} is {}; it must be above 0</source>
        <translation>其 {} 为 {}；必须大于 0</translation>
    </message>
    <message>
        <source>its unit is &quot;{}&quot;; it must be {}</source>
        <translation>其单位为“{}”；必须是 {}</translation>
    </message>
    <message>
        <source>its components contain themselves, or add up to too many triangles</source>
        <translation>其组件包含自身，或三角形总数过多</translation>
    </message>
    <message>
        <source>it has cells of type {}, which are not flat faces; save its surface, as ParaView&apos;s Extract Surface gives it</source>
        <translation>它含有类型为 {} 的单元，不是平面；请保存其表面（如 ParaView 的 Extract Surface 所得）</translation>
    </message>
    <message>
        <source>it is cut off or damaged within its cell {}</source>
        <translation>文件在第 {} 个单元处不完整或已损坏</translation>
    </message>
    <message>
        <source>{} is missing, or does not have the columns of the scene&apos;s probes</source>
        <translation>{} 不存在，或其中没有场景探针的各列</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Wave height</source>
        <translation>波高</translation>
    </message>
    <message>
        <source>Significant height</source>
        <translation>有效波高</translation>
    </message>
    <message>
        <source>Wave period</source>
        <translation>波周期</translation>
    </message>
    <message>
        <source>the scene has no fluid, and so no resolution that could be refined</source>
        <translation>场景中没有流体，因此没有可加密的分辨率</translation>
    </message>
    <message>
        <source>the scene has no probes; add one for each result that should converge</source>
        <translation>场景中没有探针；请为每个需要收敛的结果添加一个</translation>
    </message>
    <message>
        <source>the run ends at {:.6g} s, before average_from, so there is nothing to compare</source>
        <translation>运行在 {:.6g} s 结束，早于 average_from，因此没有可比较的内容</translation>
    </message>
    <message>
        <source>the scene cannot run with {}</source>
        <translation>场景无法以 {} 运行</translation>
    </message>
    <message>
        <source>two of the three runs would have {}; use a greater ratio</source>
        <translation>三次运行中有两次都将是 {}；请使用更大的比值</translation>
    </message>
    <message>
        <source>The fixed time step is the same in all three runs, so its error is not in the error bars.</source>
        <translation>三次运行的固定时间步相同，因此其误差未计入误差棒。</translation>
    </message>
    <message>
        <source>is for a row of probes that read the fluid at a point</source>
        <translation>仅用于一排在点上读取流体的探针</translation>
    </message>
    <message>
        <source>is for a flow through a section</source>
        <translation>仅用于通过断面的流量</translation>
    </message>
    <message>
        <source>is for a flow probe</source>
        <translation>仅用于流量探针</translation>
    </message>
    <message>
        <source>is for the force on a solid</source>
        <translation>仅用于固体所受的力</translation>
    </message>
    <message>
        <source>is zero; it must point along the flow</source>
        <translation>为零；必须指向流动方向</translation>
    </message>
    <message>
        <source>must be 2 or more for a row</source>
        <translation>成排时必须不小于 2</translation>
    </message>
    <message>
        <source>is missing; it must point along the flow, through the section</source>
        <translation>缺失；必须沿流动方向穿过断面</translation>
    </message>
    <message>
        <source>needs either a radius, or a width or a height</source>
        <translation>需要半径，或者宽度或高度</translation>
    </message>
    <message>
        <source>is given as well as a sink; keep one of them</source>
        <translation>与排水口同时给出；请只保留一个</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;, and no sink has a name</source>
        <translation>为“{}”，但没有任何排水口有名称</translation>
    </message>
    <message>
        <source>is &quot;{}&quot;; it must be the name of a sink: {}</source>
        <translation>为“{}”；必须是某个排水口的名称：{}</translation>
    </message>
    <message>
        <source>is missing, and the scene has no stream to take it from</source>
        <translation>缺失，且场景中没有可供取值的来流</translation>
    </message>
    <message>
        <source>is missing, and the solid starts outside the stream</source>
        <translation>缺失，且固体起始于来流之外</translation>
    </message>
    <message>
        <source>is missing; a volume probe measures the fluid in a shape</source>
        <translation>缺失；体积探针测量某个形状内的流体</translation>
    </message>
    <message>
        <source>give {} columns; the limit is {}</source>
        <translation>共有 {} 列；上限为 {}</translation>
    </message>
    <message>
        <source>The run ends at {:.6g} s, before average_from, so its probes get no statistics.</source>
        <translation>运行在 {:.6g} s 结束，早于 average_from，因此探针不会有统计值。</translation>
    </message>
    <message>
        <source>Where it measures. For a force, the point that the torque is about; for a pose, the point to follow; for a flow, the middle of the section. It moves a volume&apos;s shape.</source>
        <translation>测量的位置。对于力，是取力矩的点；对于位姿，是跟踪的点；对于流量，是断面的中心。对于体积，它会移动其形状。</translation>
    </message>
    <message>
        <source>Row to</source>
        <translation>排列终点</translation>
    </message>
    <message>
        <source>Makes a probe at a point into an even row of them, from its position to here.</source>
        <translation>把点探针变成等距的一排，从其位置排到此处。</translation>
    </message>
    <message>
        <source>no row</source>
        <translation>不成排</translation>
    </message>
    <message>
        <source>Probes in the row</source>
        <translation>一排的探针数</translation>
    </message>
    <message>
        <source>Both ends count. They are called NAME.0, NAME.1 and so on.</source>
        <translation>包括两端。它们依次名为“名称.0”“名称.1”等。</translation>
    </message>
    <message>
        <source>Of a round section.</source>
        <translation>圆形断面的半径。</translation>
    </message>
    <message>
        <source>The level side of a rectangular section; along x for an upright flow.</source>
        <translation>矩形断面的水平边；竖直流动时沿 x。</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>排水口</translation>
    </message>
    <message>
        <source>For a flow, in place of a section: the name of the sink whose intake it measures.</source>
        <translation>用于流量，代替断面：要测量其排水量的排水口名称。</translation>
    </message>
    <message>
        <source>For a force on a solid: adds the coefficients of drag and lift. So does giving a reference.</source>
        <translation>用于固体所受的力：增加阻力系数和升力系数。给出参考值时同样如此。</translation>
    </message>
    <message>
        <source>Reference speed</source>
        <translation>参考速度</translation>
    </message>
    <message>
        <source>For the coefficients. By default that of the inflow, or of the liquid at the start.</source>
        <translation>用于系数。默认为入流速度，或液体的初始速度。</translation>
    </message>
    <message>
        <source>Reference area</source>
        <translation>参考面积</translation>
    </message>
    <message>
        <source>For the coefficients. By default the solid&apos;s frontal area in the liquid at the start.</source>
        <translation>用于系数。默认为固体起始时在液体中的迎流面积。</translation>
    </message>
    <message>
        <source>Average from</source>
        <translation>统计起始时间</translation>
    </message>
    <message>
        <source>When the statistics of the probes begin. Set it to after the flow has started up.</source>
        <translation>探针统计开始的时间。请设在流动启动完成之后。</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>A height y. An inflow reaches up to it, by default to the liquid at that side. An outflow holds the liquid at it; without one, the liquid falls freely.</source>
        <translation>一个高度 y。入流到此高度为止，默认到该侧的液面。出流把液面保持在此高度；不设则液体自由跌落。</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>波谱</translation>
    </message>
    <message>
        <source>A train of equal waves, one hump, or an irregular sea.</source>
        <translation>一列相同的波、单个波峰，或不规则海浪。</translation>
    </message>
    <message>
        <source>From trough to crest. For an irregular sea it is the significant height.</source>
        <translation>从波谷到波峰。对不规则海浪而言是有效波高。</translation>
    </message>
    <message>
        <source>Of the waves. For an irregular sea it is that of the spectrum&apos;s peak.</source>
        <translation>波的周期。对不规则海浪而言是谱峰周期。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each number gives another irregular sea, and always the same one.</source>
        <translation>每个数对应一种不规则海浪，且每次都相同。</translation>
    </message>
    <message>
        <source>Zone length</source>
        <translation>区域长度</translation>
    </message>
    <message>
        <source>Of the zone in the domain that makes or absorbs waves. By default one wavelength, or four depths if no side makes waves.</source>
        <translation>计算域内造波或消波区域的长度。默认为一个波长；若没有造波边界，则为四倍水深。</translation>
    </message>
    <message>
        <source>Liquid leaves by an open side. Slip and no slip are walls. What leaves by a periodic side comes in by the opposite one.</source>
        <translation>液体从开放边界流走。滑移和无滑移是壁面。从周期边界离开的会从对侧进入。</translation>
    </message>
    <message>
        <source>Of the inflow, straight into the domain.</source>
        <translation>入流的速度，垂直指向计算域内。</translation>
    </message>
    <message>
        <source>The size of the grains on a wall with no slip.</source>
        <translation>无滑移壁面上颗粒的大小。</translation>
    </message>
    <message>
        <source>has no use on a side of this kind; leave it out</source>
        <translation>对此类边界无效；请删去</translation>
    </message>
    <message>
        <source>is only for a side that is upright</source>
        <translation>仅用于竖直的边界</translation>
    </message>
    <message>
        <source>is missing; waves need one</source>
        <translation>缺失；波浪需要此项</translation>
    </message>
    <message>
        <source>is {} m, outside the domain, which reaches from {:.6g} to {:.6g} m</source>
        <translation>为 {} m，在计算域之外；计算域的范围是 {:.6g} 到 {:.6g} m</translation>
    </message>
    <message>
        <source>needs gravity that points down</source>
        <translation>需要向下的重力</translation>
    </message>
    <message>
        <source>needs liquid that touches this side at the start, and there is none</source>
        <translation>需要起始时有液体接触此边界，但没有</translation>
    </message>
    <message>
        <source>leaves {:.3g} m of water above the bed, which is less than the spacing</source>
        <translation>使底床以上只有 {:.3g} m 的水，小于间距</translation>
    </message>
    <message>
        <source>is {} m, so the waves would break at the maker; in {:.3g} m of water these can be up to {:.3g} m high</source>
        <translation>为 {} m，波浪会在造波处破碎；在 {:.3g} m 水深中，这种波最高为 {:.3g} m</translation>
    </message>
    <message>
        <source>gives a zone of {:.4g} m, and the domain is only {:.4g} m long; lengthen the domain or shorten the zone</source>
        <translation>使区域长 {:.4g} m，而计算域只有 {:.4g} m 长；请加长计算域或缩短区域</translation>
    </message>
    <message>
        <source>gives a zone of {:.4g} m, which meets the opposite one of {:.4g} m in a domain of {:.4g} m; lengthen the domain or shorten the zones</source>
        <translation>使区域长 {:.4g} m，与对侧 {:.4g} m 的区域在 {:.4g} m 的计算域中相接；请加长计算域或缩短区域</translation>
    </message>
    <message>
        <source>The zone at the {} side is shorter than half a wavelength, so it reflects waves.</source>
        <translation>{}的区域短于半个波长，会反射波浪。</translation>
    </message>
    <message>
        <source>The waves are only {:.0f} spacings long, so they fade; they need {} or more.</source>
        <translation>波长只有 {:.0f} 个间距，波浪会衰减；至少需要 {} 个。</translation>
    </message>
    <message>
        <source>The waves may reach the top of the domain.</source>
        <translation>波浪可能到达计算域顶部。</translation>
    </message>
    <message>
        <source>a part of a cut</source>
        <translation>切除形状的组成部分</translation>
    </message>
    <message>
        <source>leave nothing of the shape; make them smaller, or move them</source>
        <translation>把形状全部切掉了；请缩小或移动它们</translation>
    </message>
    <message>
        <source>a probe&apos;s region</source>
        <translation>探针的区域</translation>
    </message>
    <message>
        <source>is for a side of the domain, and the scene has no domain</source>
        <translation>用于计算域的边界，但场景没有计算域</translation>
    </message>
    <message>
        <source>must point straight into the domain</source>
        <translation>必须垂直指向计算域内</translation>
    </message>
    <message>
        <source>is periodic, which only the method isph has</source>
        <translation>为周期边界，只有 isph 方法支持</translation>
    </message>
    <message>
        <source>can be held only by the method isph</source>
        <translation>只有 isph 方法能够保持</translation>
    </message>
    <message>
        <source>is wider than the periodic domain, so the free body would overlap itself</source>
        <translation>比周期计算域更宽，自由物体会与自身重叠</translation>
    </message>
    <message>
        <source>is periodic, but the domain is only {:.3g} m across there; that needs a spacing of at most {:.3g} m</source>
        <translation>为周期边界，但计算域在该方向只有 {:.3g} m；间距最多只能是 {:.3g} m</translation>
    </message>
    <message>
        <source>The liquid starts against the {} side, which is open, so it will run out there.</source>
        <translation>液体起始时紧靠开放的{}，会从那里流走。</translation>
    </message>
    <message>
        <source>the GPU path has no periodic sides</source>
        <translation>GPU 不支持周期边界</translation>
    </message>
    <message>
        <source>front</source>
        <translation>前边</translation>
    </message>
    <message>
        <source>back</source>
        <translation>后边</translation>
    </message>
    <message>
        <source>pipe</source>
        <translation>管</translation>
    </message>
    <message>
        <source>vessel</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>wedge</source>
        <translation>楔形体</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>regular</source>
        <translation>规则波</translation>
    </message>
    <message>
        <source>solitary</source>
        <translation>孤立波</translation>
    </message>
    <message>
        <source>jonswap</source>
        <translation>JONSWAP</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>造波</translation>
    </message>
    <message>
        <source>absorbing</source>
        <translation>消波</translation>
    </message>
    <message>
        <source>Bridge pier</source>
        <translation>桥墩</translation>
    </message>
    <message>
        <source>A river piles up before a pier, and leaves a wake behind it.</source>
        <translation>河水在桥墩前壅高，并在其后留下尾流。</translation>
    </message>
    <message>
        <source>A buoy rides the waves, and its chain lifts off the floor to hold it.</source>
        <translation>浮标随波起伏，锚链从池底提起将它拉住。</translation>
    </message>
    <message>
        <source>Wave tank</source>
        <translation>波浪水槽</translation>
    </message>
    <message>
        <source>Regular waves run up a beach, steepen and break.</source>
        <translation>规则波爬上海滩，变陡并破碎。</translation>
    </message>
    <message>
        <source>Weir</source>
        <translation>堰</translation>
    </message>
    <message>
        <source>A steady flow rises over a sharp crest and plunges into the tailwater.</source>
        <translation>恒定水流越过薄壁堰顶，跌入下游水中。</translation>
    </message>
    <message>
        <source>convergent</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>oscillatory</source>
        <translation>振荡</translation>
    </message>
    <message>
        <source>divergent</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>has a yield stress or a flow index, which only 3D scenes have</source>
        <translation>带有屈服应力或流动指数，而只有三维场景支持它们</translation>
    </message>
    <message>
        <source>is for a volume or a mixing probe</source>
        <translation>仅用于体积探针或混合探针</translation>
    </message>
    <message>
        <source>Yield stress</source>
        <translation>屈服应力</translation>
    </message>
    <message>
        <source>Under less shear stress it is rigid. Only in 3D.</source>
        <translation>剪应力低于此值时保持刚性。仅用于三维。</translation>
    </message>
    <message>
        <source>Flow index</source>
        <translation>流动指数</translation>
    </message>
    <message>
        <source>The power of the shear rate in the stress: below 1 it thins as it is sheared. The viscosity is then the consistency, in Pa s^n. Only in 3D.</source>
        <translation>应力中剪切速率的幂：小于 1 时剪切变稀。此时黏度即稠度系数，单位为 Pa s^n。仅用于三维。</translation>
    </message>
    <message>
        <source>Mixes with</source>
        <translation>可混溶于</translation>
    </message>
    <message>
        <source>Liquids that name the same one mix. Any others have a surface between them.</source>
        <translation>选择相同的液体会混合，其余液体之间有界面。</translation>
    </message>
    <message>
        <source>Interface tension</source>
        <translation>界面张力</translation>
    </message>
    <message>
        <source>Against liquids that it does not mix with; of two, the greater counts. By default the difference of their surface tensions.</source>
        <translation>相对于不与之混溶的液体；两者取较大值。默认为两者表面张力之差。</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>外观类似</translation>
    </message>
    <message>
        <source>With auto the first liquid looks like water, and each later one gets a colour.</source>
        <translation>自动时，第一种液体看起来像水，其后每种各有一种颜色。</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>牛奶</translation>
    </message>
    <message>
        <source>wine</source>
        <translation>葡萄酒</translation>
    </message>
    <message>
        <source>ketchup</source>
        <translation>番茄酱</translation>
    </message>
    <message>
        <source>mud</source>
        <translation>泥浆</translation>
    </message>
    <message>
        <source>concrete</source>
        <translation>混凝土</translation>
    </message>
    <message>
        <source>Red, green and blue; white is clear. By default its material&apos;s.</source>
        <translation>红、绿、蓝；白色即透明。默认为其材料的颜色。</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>浓度</translation>
    </message>
    <message>
        <source>Of the dye that concentration and mixing probes read, in any unit.</source>
        <translation>浓度探针和混合探针所读取的染料浓度，单位任意。</translation>
    </message>
    <message>
        <source>The field that colours the particles, and a surface of the look field. Dye is the liquids&apos; own colours.</source>
        <translation>用于给粒子以及场外观表面着色的场。染料即液体本身的颜色。</translation>
    </message>
    <message>
        <source>is one liquid too many; the limit is {}</source>
        <translation>超出了液体种类数；上限为 {}</translation>
    </message>
    <message>
        <source>is {}, whose density differs from that of {} by a ratio of {:.4g}; the limit is {}</source>
        <translation>为 {}，其密度与 {} 相差 {:.4g} 倍；上限为 {}</translation>
    </message>
    <message>
        <source>is {}, which cannot simulate {} ({}); use isph</source>
        <translation>为 {}，无法模拟{}（{}）；请使用 isph</translation>
    </message>
    <message>
        <source>several liquids</source>
        <translation>多种液体</translation>
    </message>
    <message>
        <source>a yield stress or a flow index</source>
        <translation>屈服应力或流动指数</translation>
    </message>
    <message>
        <source>colours that mix</source>
        <translation>相互混合的颜色</translation>
    </message>
    <message>
        <source>a dye</source>
        <translation>染料</translation>
    </message>
    <message>
        <source>Of colours, concentrations and liquids that mix, while they are calm. Eddies add to it.</source>
        <translation>平静时颜色、浓度和可混溶液体的扩散系数。涡旋会使其增大。</translation>
    </message>
    <message>
        <source>Phases become liquids that do not mix; those with the same numbers become one.</source>
        <translation>各相转为互不混溶的液体；数值相同的相合并为一种。</translation>
    </message>
    <message>
        <source>The surface tension of {} is ignored: it is the same liquid as an earlier one, which has {} N/m.</source>
        <translation>{} 的表面张力被忽略：它与前面的一种液体相同，后者为 {} N/m。</translation>
    </message>
    <message>
        <source>The probe {} will read 0, as no fluids or emitters differ in concentration.</source>
        <translation>探针 {} 的读数将为 0，因为各流体和发射器的浓度没有差别。</translation>
    </message>
    <message>
        <source>the GPU path cannot simulate {} ({})</source>
        <translation>GPU 路径无法模拟{}（{}）</translation>
    </message>
    <message>
        <source>mixing</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Sets all the numbers below.</source>
        <translation>设置下面的所有数值。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>oil</source>
        <translation>油</translation>
    </message>
    <message>
        <source>concentration</source>
        <translation>浓度</translation>
    </message>
    <message>
        <source>Lock exchange</source>
        <translation>开闸异重流</translation>
    </message>
    <message>
        <source>Dyed brine runs in under fresh water, which flows back over it.</source>
        <translation>染色的盐水潜入淡水之下，淡水从其上方回流。</translation>
    </message>
    <message>
        <source>Mixer</source>
        <translation>搅拌槽</translation>
    </message>
    <message>
        <source>An impeller stirs blue and yellow water to green in a tank with baffles. The mixing index gives the mixing time.</source>
        <translation>叶轮在带挡板的槽中把蓝色和黄色的水搅成绿色。混合指数给出混合时间。</translation>
    </message>
    <message>
        <source>Oil and water</source>
        <translation>油与水</translation>
    </message>
    <message>
        <source>A jet of olive oil breaks into drops, which rise through water and gather in a layer, at half their speed.</source>
        <translation>橄榄油射流断裂成油滴，在水中上升并聚成一层，以半速播放。</translation>
    </message>
    <message>
        <source>Slump test</source>
        <translation>坍落度试验</translation>
    </message>
    <message>
        <source>A mould is lifted off fresh concrete, which sags until its yield stress holds it, at half its speed.</source>
        <translation>提起模具后，新拌混凝土下坍，直到屈服应力将其撑住，以半速播放。</translation>
    </message>
    <message>
        <source>it is not a Radiance picture; save the sky as .hdr, and not as EXR or JPEG</source>
        <translation>它不是 Radiance 图像；请将天空保存为 .hdr，而不是 EXR 或 JPEG</translation>
    </message>
    <message>
        <source>its header is damaged, or its pixels are not RGB from the top left</source>
        <translation>它的文件头已损坏，或像素不是从左上角开始的 RGB</translation>
    </message>
    <message>
        <source>it has {}x{} pixels; the limit is 8192x4096</source>
        <translation>它有 {}x{} 个像素；上限为 8192x4096</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>它已损坏或不完整</translation>
    </message>
    <message>
        <source>HDR file</source>
        <translation>HDR 文件</translation>
    </message>
    <message>
        <source>A Radiance .hdr panorama, which is seen behind the scene and lights it.</source>
        <translation>Radiance .hdr 全景图，显示在场景后方并照亮场景。</translation>
    </message>
    <message>
        <source>Turns the panorama about the upright axis.</source>
        <translation>使全景图绕竖直轴旋转。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Multiplies its light, after that has been scaled to a day&apos;s.</source>
        <translation>在把它的光缩放到日光水平之后再乘以此值。</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>方位角</translation>
    </message>
    <message>
        <source>At 0 it stands towards +z, and at 90 towards +x. By default the background&apos;s.</source>
        <translation>0 时位于 +z 方向，90 时位于 +x 方向。默认取背景的值。</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>高度角</translation>
    </message>
    <message>
        <source>Above the horizon. By default the background&apos;s.</source>
        <translation>高出地平线的角度。默认取背景的值。</translation>
    </message>
    <message>
        <source>Multiplies the background&apos;s own sunlight.</source>
        <translation>乘以背景自身的阳光。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Its diameter. A larger sun casts softer traced shadows. By default the background&apos;s.</source>
        <translation>它的直径。太阳越大，光线追踪的阴影越柔和。默认取背景的值。</translation>
    </message>
    <message>
        <source>is {}; it must be {}, a colour such as [0.1, 0.2, 0.4], or {}</source>
        <translation>为 {}；必须是 {}、一种颜色（如 [0.1, 0.2, 0.4]）或 {}</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>表面质感</translation>
    </message>
    <message>
        <source>With auto, tanks are outlines, what holds water is glass, and the rest is matte.</source>
        <translation>选自动时，水箱显示为轮廓，盛水的物体为玻璃，其余为哑光。</translation>
    </message>
    <message>
        <source>Below 1 it is see-through and outlined, and at 0 it is hidden. By default that of its finish.</source>
        <translation>小于 1 时半透明并带轮廓，为 0 时隐藏。默认取其表面质感的值。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Multiplies the number of particles that trapped air and crests make.</source>
        <translation>乘以卷入的空气和波峰所产生的粒子数。</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>Of foam, on average. By default six times the scene&apos;s depth over its speed.</source>
        <translation>泡沫的平均寿命。默认为场景深度除以速度的六倍。</translation>
    </message>
    <message>
        <source>Multiplies their radii, which are about a tenth of the spacing.</source>
        <translation>乘以它们的半径，该半径约为间距的十分之一。</translation>
    </message>
    <message>
        <source>Most particles</source>
        <translation>最多粒子数</translation>
    </message>
    <message>
        <source>No more than this exist at a time.</source>
        <translation>同时存在的粒子不超过此数。</translation>
    </message>
    <message>
        <source>Refine</source>
        <translation>精细化</translation>
    </message>
    <message>
        <source>Keeps thin sheets and threads, meets walls flush, and makes calm water a mirror. A raster draft goes without.</source>
        <translation>保留薄膜和细丝，与壁面齐平，并使静水如镜。光栅草稿不使用它。</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Circles the target by this much in each simulated second, counter-clockwise seen from above.</source>
        <translation>每个模拟秒绕目标转过的角度，从上方看为逆时针。</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>光圈</translation>
    </message>
    <message>
        <source>The lens&apos;s diameter over its distance from the target. A traced picture blurs what is nearer or further.</source>
        <translation>镜头直径与其到目标距离之比。光线追踪的画面会虚化更近或更远的物体。</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>快门</translation>
    </message>
    <message>
        <source>How long it is open. A traced picture blurs what moves in that time.</source>
        <translation>快门开启的时长。光线追踪的画面会模糊这段时间内运动的物体。</translation>
    </message>
    <message>
        <source>Renderer</source>
        <translation>渲染器</translation>
    </message>
    <message>
        <source>Raster is quick. Traced follows the light, in seconds for each frame; the window shows it while paused.</source>
        <translation>光栅很快。光线追踪跟随光线，每帧需数秒；窗口在暂停时显示它。</translation>
    </message>
    <message>
        <source>Shadow draws only the shadows that fall on it.</source>
        <translation>“阴影”只绘制落在地面上的阴影。</translation>
    </message>
    <message>
        <source>Floor colour</source>
        <translation>地面颜色</translation>
    </message>
    <message>
        <source>Red, green and blue. By default it suits the background.</source>
        <translation>红、绿、蓝。默认与背景相配。</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Leaves these out of the picture. An opacity of 0 hides one solid.</source>
        <translation>不在画面中显示这些。不透明度为 0 可隐藏单个固体。</translation>
    </message>
    <message>
        <source>Marks where they are, in the window.</source>
        <translation>在窗口中标出它们的位置。</translation>
    </message>
    <message>
        <source>Probes in video</source>
        <translation>视频中显示探针</translation>
    </message>
    <message>
        <source>Videos and frames have those marks too.</source>
        <translation>视频和帧也带有这些标记。</translation>
    </message>
    <message>
        <source>is {}; it must be later than the key before it</source>
        <translation>为 {}；必须晚于前一个关键帧</translation>
    </message>
    <message>
        <source>is {}; it must be true, false, or an object of its settings</source>
        <translation>为 {}；必须是 true、false 或包含其设置的对象</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>It also lights the scene. Transparent needs PNG, MOV or WebM.</source>
        <translation>它也照亮场景。透明背景需要 PNG、MOV 或 WebM。</translation>
    </message>
    <message>
        <source>Open Image Denoise failed: {}</source>
        <translation>Open Image Denoise 失败：{}</translation>
    </message>
    <message>
        <source>Embree cannot trace here; its error is {}</source>
        <translation>Embree 无法在此进行追踪；错误为 {}</translation>
    </message>
    <message>
        <source>FFmpeg cannot make {} files here, which need its encoder {}; install a full FFmpeg, or choose another format. It says: {}</source>
        <translation>FFmpeg 无法在此生成 {} 文件，它们需要编码器 {}；请安装完整的 FFmpeg，或选择其他格式。它的信息：{}</translation>
    </message>
    <message>
        <source>studio</source>
        <translation>影棚</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>纸色</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>暗色</translation>
    </message>
    <message>
        <source>noon</source>
        <translation>正午</translation>
    </message>
    <message>
        <source>sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>阴天</translation>
    </message>
    <message>
        <source>transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>matte</source>
        <translation>哑光</translation>
    </message>
    <message>
        <source>glossy</source>
        <translation>光亮</translation>
    </message>
    <message>
        <source>metal</source>
        <translation>金属</translation>
    </message>
    <message>
        <source>glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>raster</source>
        <translation>光栅</translation>
    </message>
    <message>
        <source>traced</source>
        <translation>光线追踪</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>素色</translation>
    </message>
    <message>
        <source>shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>liquid</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>whitewater</source>
        <translation>白沫</translation>
    </message>
    <message>
        <source>emitters</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>links</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>sides</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Cream pours over a golden letter in slow motion. Put a mesh of your own in its place.</source>
        <translation>奶油以慢动作浇在金色字母上。可换成您自己的网格。</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>弦长</translation>
    </message>
    <message>
        <source>From the nose, which points to the left, to the tail. The origin is a quarter of the way along.</source>
        <translation>从朝左的前缘到后缘。原点位于四分之一弦长处。</translation>
    </message>
    <message>
        <source>Angle of attack</source>
        <translation>迎角</translation>
    </message>
    <message>
        <source>Raises the nose, against a stream from the left.</source>
        <translation>使前缘抬起，来流从左侧吹来。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>As a share of the chord. The section NACA 2412 has 0.12.</source>
        <translation>以占弦长的比例表示。NACA 2412 翼型为 0.12。</translation>
    </message>
    <message>
        <source>Camber</source>
        <translation>弯度</translation>
    </message>
    <message>
        <source>The height of its mean line, as a share of the chord. NACA 2412 has 0.02.</source>
        <translation>中弧线的高度，以占弦长的比例表示。NACA 2412 为 0.02。</translation>
    </message>
    <message>
        <source>Camber position</source>
        <translation>最大弯度位置</translation>
    </message>
    <message>
        <source>Where the mean line is highest, as a share of the chord. NACA 2412 has 0.4.</source>
        <translation>中弧线最高处的位置，以占弦长的比例表示。NACA 2412 为 0.4。</translation>
    </message>
    <message>
        <source>For the coefficients. By default an airfoil&apos;s chord, or the solid&apos;s size across the stream.</source>
        <translation>用于系数。默认为翼型的弦长，或固体垂直于来流的尺寸。</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Each particle, and the end of each chain, leaves a line that fades over this time.</source>
        <translation>每个粒子和每条链的末端都会留下一条线，并在这段时间内淡去。</translation>
    </message>
    <message>
        <source>Moves one end along the rod, with the particles that hang from it by other rods.</source>
        <translation>沿杆移动其一端，通过其他杆挂在该端的粒子随之移动。</translation>
    </message>
    <message>
        <source>as it lies</source>
        <translation>保持现状</translation>
    </message>
    <message>
        <source>differs from the distance between its ends, and both of those are held; move one of them, or give no length</source>
        <translation>与两端之间的距离不同，而两端都已固定；请移动其中一端，或不给出长度</translation>
    </message>
    <message>
        <source>is for a flow through a section, or for a force with a component or coefficients</source>
        <translation>仅用于通过断面的流量，或带分量或系数的力</translation>
    </message>
    <message>
        <source>For a flow, the way through the section that counts as positive. For a force, that of the drag: the stream&apos;s, or else x, unless it is given.</source>
        <translation>对于流量，是穿过断面的正方向。对于力，是阻力方向：未给出时取来流方向，否则取 x。</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>For a force on a solid: all its parts and its torque, or one number, along the stream or across it.</source>
        <translation>对于固体所受的力：给出全部分量和力矩，或只给出沿来流或垂直于来流的一个数。</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>airfoil</source>
        <translation>翼型</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>升力</translation>
    </message>
    <message>
        <source>A 0.8 m cube of water collapses in a closed tank and sloshes.</source>
        <translation>边长 0.8 m 的立方水体在封闭水箱中坍塌并来回晃荡。</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>机翼</translation>
    </message>
    <message>
        <source>Smoke passes a wing at 54 km/h. Change its angle of attack, and watch its lift and drag.</source>
        <translation>烟流以 54 km/h 掠过机翼。改变迎角，观察升力和阻力。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you translate into, in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that you translate into, as in the name of its file.</extracomment>
        <translation>zh_CN</translation>
    </message>
</context>
<context>
    <name>MechanicsText</name>
    <message>
        <source>&amp;Grab</source>
        <translation>抓取(&amp;G)</translation>
    </message>
    <message>
        <source>Drag a particle or a body, and let go to throw it. Elsewhere it stirs the fluid</source>
        <translation>拖动粒子或刚体，松开即可抛出。在别处拖动则搅动流体</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>放置%1</translation>
    </message>
    <message>
        <source>Drag between two objects. It starts from a fixed point, or ends in a new particle, where there is none</source>
        <translation>在两个对象之间拖动。没有对象之处，则从固定点开始或以新粒子结束</translation>
    </message>
    <message>
        <source>&amp;Particle</source>
        <translation>粒子(&amp;P)</translation>
    </message>
    <message>
        <source>Click to place a particle</source>
        <translation>单击以放置粒子</translation>
    </message>
    <message>
        <source>&amp;Spring</source>
        <translation>弹簧(&amp;S)</translation>
    </message>
    <message>
        <source>Ro&amp;d</source>
        <translation>杆(&amp;D)</translation>
    </message>
    <message>
        <source>P&amp;in</source>
        <translation>销钉(&amp;I)</translation>
    </message>
    <message>
        <source>Click a particle or a body to pin it, and again to free it</source>
        <translation>单击粒子或刚体将其固定，再次单击则释放</translation>
    </message>
    <message>
        <source>C&amp;hain</source>
        <translation>链(&amp;H)</translation>
    </message>
    <message>
        <source>Drag from its pinned end to its free one</source>
        <translation>从固定端拖到自由端</translation>
    </message>
    <message>
        <source>C&amp;loth</source>
        <translation>布料(&amp;L)</translation>
    </message>
    <message>
        <source>Drag from one corner to the opposite one</source>
        <translation>从一角拖到对角</translation>
    </message>
    <message>
        <source>&amp;Body</source>
        <translation>刚体(&amp;B)</translation>
    </message>
    <message>
        <source>Drag out a free box, or with Ctrl a ball</source>
        <translation>拖出一个自由方块，按住 Ctrl 则为球</translation>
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
        <translation>抛掷</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>热量</translation>
    </message>
    <message>
        <source>&amp;Push</source>
        <translation>推动(&amp;P)</translation>
    </message>
    <message>
        <source>Drag to push the fluid along</source>
        <translation>拖动以推动流体</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>上色(&amp;C)</translation>
    </message>
    <message>
        <source>Drag to give the fluid the brush&apos;s colour</source>
        <translation>拖动以给流体涂上画笔的颜色</translation>
    </message>
    <message>
        <source>Paint Colour</source>
        <translation>涂抹颜色</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>&amp;Heat</source>
        <translation>加热(&amp;H)</translation>
    </message>
    <message>
        <source>Drag to warm or cool the fluid</source>
        <translation>拖动以加热或冷却流体</translation>
    </message>
    <message>
        <source>Paint Heat</source>
        <translation>涂抹热量</translation>
    </message>
    <message>
        <source>&amp;Solid</source>
        <translation>固体(&amp;S)</translation>
    </message>
    <message>
        <source>Drag to draw a wall, cell by cell</source>
        <translation>拖动以逐个单元地绘制壁面</translation>
    </message>
    <message>
        <source>Draw Solid</source>
        <translation>绘制固体</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>壁面</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>擦除(&amp;E)</translation>
    </message>
    <message>
        <source>Drag to cut through fixed solids</source>
        <translation>拖动以切开固定的固体</translation>
    </message>
    <message>
        <source>Erase Solid</source>
        <translation>擦除固体</translation>
    </message>
    <message>
        <source>eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>So&amp;urce</source>
        <translation>源(&amp;U)</translation>
    </message>
    <message>
        <source>Click to place a source, or drag to aim a jet</source>
        <translation>单击以放置源，或拖动以确定射流方向</translation>
    </message>
    <message>
        <source>Place Source</source>
        <translation>放置源</translation>
    </message>
    <message>
        <source>&amp;Liquid</source>
        <translation>液体(&amp;L)</translation>
    </message>
    <message>
        <source>Drag to place liquid of the brush&apos;s colour</source>
        <translation>拖动以放置画笔颜色的液体</translation>
    </message>
    <message>
        <source>Place Liquid</source>
        <translation>放置液体</translation>
    </message>
    <message>
        <source>liquid</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>Thro&amp;w</source>
        <translation>抛掷(&amp;W)</translation>
    </message>
    <message>
        <source>Drag to aim a ball of liquid, and release to throw it</source>
        <translation>拖动以瞄准液球，松开即可抛出</translation>
    </message>
    <message>
        <source>Throw Liquid</source>
        <translation>抛掷液体</translation>
    </message>
</context>
<context>
    <name>RiggingText</name>
    <message>
        <source>Place %1</source>
        <translation>放置%1</translation>
    </message>
    <message>
        <source>Drag from a free body to another solid, or to a fixed point</source>
        <translation>从自由刚体拖到另一个固体或固定点</translation>
    </message>
    <message>
        <source>Spr&amp;ing</source>
        <translation>弹簧(&amp;I)</translation>
    </message>
    <message>
        <source>R&amp;od</source>
        <translation>杆(&amp;O)</translation>
    </message>
    <message>
        <source>Rop&amp;e</source>
        <translation>绳索(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Hinge</source>
        <translation>铰链(&amp;H)</translation>
    </message>
    <message>
        <source>Click a free body to hinge it there, about the axis that points at you</source>
        <translation>单击自由刚体，在该处加上铰链，其轴指向您</translation>
    </message>
</context>
<context>
    <name>RunNames</name>
    <message>
        <source>%1 off</source>
        <translation>%1关闭</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>有 %1</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>第 %1 次运行</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>Click an object, and drag its arrows to move it</source>
        <translation>单击对象，再拖动其箭头来移动</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>旋转(&amp;T)</translation>
    </message>
    <message>
        <source>Click an object, and drag its rings to turn it</source>
        <translation>单击对象，再拖动其圆环来旋转</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>旋转 %1</translation>
    </message>
    <message>
        <source>&amp;Resize</source>
        <translation>调整大小(&amp;R)</translation>
    </message>
    <message>
        <source>Click an object, and drag its knobs to resize it</source>
        <translation>单击对象，再拖动其控制点来调整大小</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>调整 %1 的大小</translation>
    </message>
    <message>
        <source>Move a Corner of %1</source>
        <translation>移动 %1 的一个顶点</translation>
    </message>
</context>
<context>
    <name>StirText</name>
    <message>
        <source>&amp;Attract</source>
        <translation>吸引(&amp;A)</translation>
    </message>
    <message>
        <source>Hold the button to draw the fluid to the pointer</source>
        <translation>按住鼠标键，将流体吸向指针</translation>
    </message>
    <message>
        <source>&amp;Push</source>
        <translation>推动(&amp;P)</translation>
    </message>
    <message>
        <source>Hold the button to push the fluid away from the pointer</source>
        <translation>按住鼠标键，将流体推离指针</translation>
    </message>
    <message>
        <source>&amp;Drop</source>
        <translation>落球(&amp;D)</translation>
    </message>
    <message>
        <source>Click to drop a ball of fluid there</source>
        <translation>单击以在该处落下一个液球</translation>
    </message>
</context>
<context>
    <name>ToolkitText</name>
    <message>
        <source>unnamed %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>at %1 s</source>
        <translation>%1 s 时</translation>
    </message>
    <message>
        <source>particle</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>cloth</source>
        <translation>布料</translation>
    </message>
    <message>
        <source>body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>Free Box</source>
        <translation>自由方块</translation>
    </message>
    <message>
        <source>Free Ball</source>
        <translation>自由球</translation>
    </message>
    <message>
        <source>Free Cup</source>
        <translation>自由杯</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>销钉</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>杆</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>elbow</source>
        <translation>肘节</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>杆</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>销钉</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布料</translation>
    </message>
    <message>
        <source>Weight on a Spring</source>
        <translation>弹簧振子</translation>
    </message>
    <message>
        <source>Arm with an Elbow</source>
        <translation>带肘节的臂</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Cloths</source>
        <translation>布料</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Angular Springs</source>
        <translation>扭转弹簧</translation>
    </message>
    <message>
        <source>Angular spring</source>
        <translation>扭转弹簧</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Turning Paddle</source>
        <translation>旋转桨叶</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>桨叶</translation>
    </message>
    <message>
        <source>water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>水池</translation>
    </message>
    <message>
        <source>Column at One End</source>
        <translation>一端的水柱</translation>
    </message>
    <message>
        <source>Jet</source>
        <translation>射流</translation>
    </message>
    <message>
        <source>Plume</source>
        <translation>羽流</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>染料</translation>
    </message>
    <message>
        <source>dye</source>
        <translation>染料</translation>
    </message>
    <message>
        <source>sink</source>
        <translation>排水口</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>水箱</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>笔画</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>左边界</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>右边界</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下边界</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上边界</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>计算域</translation>
    </message>
    <message>
        <source>Set Limits</source>
        <translation>设置范围</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>排水口</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>固体</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>热量</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>固体</translation>
    </message>
    <message>
        <source>Liquids</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Sinks</source>
        <translation>排水口</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>压力</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>位姿</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>Add Sine</source>
        <translation>添加正弦运动</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦运动</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>关键帧 %1</translation>
    </message>
    <message>
        <source>Add Schedule Point</source>
        <translation>添加时间表节点</translation>
    </message>
    <message>
        <source>Schedule point %1</source>
        <translation>时间表节点 %1</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>tank</source>
        <translation>水箱</translation>
    </message>
    <message>
        <source>Floating Block</source>
        <translation>浮块</translation>
    </message>
    <message>
        <source>block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Fill to a Level</source>
        <translation>注水至指定液位</translation>
    </message>
    <message>
        <source>tap</source>
        <translation>龙头</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ball of Water</source>
        <translation>水球</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格模型</translation>
    </message>
    <message>
        <source>Fill to a level</source>
        <translation>注水至指定液位</translation>
    </message>
    <message>
        <source>Make Automatic</source>
        <translation>改为自动</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>流体</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>落球</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Fluids</source>
        <translation>流体</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>落球</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>分支 %1</translation>
    </message>
    <message>
        <source>%1 × %2 cells of %3 mm, in %4 of memory</source>
        <translation>%1 × %2 个 %3 mm 的单元，占用 %4 内存</translation>
    </message>
    <message>
        <source>&amp;Smoke</source>
        <translation>烟雾(&amp;S)</translation>
    </message>
    <message>
        <source>Start a 2D box of air to paint in</source>
        <translation>新建可在其中绘画的二维空气箱</translation>
    </message>
    <message>
        <source>&amp;Liquid</source>
        <translation>液体(&amp;L)</translation>
    </message>
    <message>
        <source>Start an empty 2D tank to pour liquid in</source>
        <translation>新建可注入液体的二维空水箱</translation>
    </message>
    <message>
        <source>2D Fluids</source>
        <translation>二维流体</translation>
    </message>
    <message>
        <source>&amp;Mechanics</source>
        <translation>力学(&amp;M)</translation>
    </message>
    <message>
        <source>Start an empty 2D box for particles, springs, cloth and bodies</source>
        <translation>新建用于粒子、弹簧、布料和刚体的二维空箱</translation>
    </message>
    <message>
        <source>Drag, but no fluid. Particles: %1</source>
        <translation>有阻力，但无流体。粒子数：%1</translation>
    </message>
    <message>
        <source>A vacuum. Particles: %1</source>
        <translation>真空。粒子数：%1</translation>
    </message>
    <message>
        <source>2D Mechanics</source>
        <translation>二维力学</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Start an empty 3D scene</source>
        <translation>新建空的三维场景</translation>
    </message>
    <message>
        <source>About %1 particles, %2 mm apart, in %3 of memory</source>
        <translation>约 %1 个粒子，间距 %2 mm，占用 %3 内存</translation>
    </message>
    <message>
        <source>3D Liquids</source>
        <translation>三维液体</translation>
    </message>
    <message>
        <source>Viscosity %1 Pa s, from smoothing</source>
        <translation>黏度 %1 Pa s，来自平滑</translation>
    </message>
    <message>
        <source>Viscosity %1 Pa s</source>
        <translation>黏度 %1 Pa s</translation>
    </message>
    <message>
        <source>Force of a Link</source>
        <translation>连接件的力</translation>
    </message>
    <message>
        <source>pull</source>
        <translation>拉力</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>绳索</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>铰链</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>滑轨</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳索</translation>
    </message>
    <message>
        <source>Mooring Chain</source>
        <translation>锚链</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>铰链</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>滑轨</translation>
    </message>
    <message>
        <source>Row of Heights</source>
        <translation>一排高度探针</translation>
    </message>
    <message>
        <source>gauges</source>
        <translation>波高仪</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Back side</source>
        <translation>后边界</translation>
    </message>
    <message>
        <source>Front side</source>
        <translation>前边界</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>管</translation>
    </message>
    <message>
        <source>Vessel</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>楔形体</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <translation>孔 %1</translation>
    </message>
    <message>
        <source>Remove Hole</source>
        <translation>删除孔</translation>
    </message>
    <message>
        <source>Cut a Hole</source>
        <translation>开孔</translation>
    </message>
    <message>
        <source>Plate with a Hole</source>
        <translation>带孔板</translation>
    </message>
    <message>
        <source>Replace Tank by Sides</source>
        <translation>用边界代替水箱</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>浓度</translation>
    </message>
    <message>
        <source>Mixing Index</source>
        <translation>混合指数</translation>
    </message>
    <message>
        <source>mixing</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Camera key %1</source>
        <translation>相机关键帧 %1</translation>
    </message>
    <message>
        <source>Whitewater</source>
        <translation>白沫</translation>
    </message>
    <message>
        <source>Add Spray and Foam</source>
        <translation>添加飞沫和泡沫</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Airfoil</source>
        <translation>翼型</translation>
    </message>
    <message>
        <source>wing</source>
        <translation>机翼</translation>
    </message>
    <message>
        <source>Rod of %1 m</source>
        <translation>长 %1 m 的杆</translation>
    </message>
    <message>
        <source>Draw a particle, a chain or a body with the tools, or take one from the Add menu.</source>
        <translation>用工具画出粒子、链或刚体，或从“添加”菜单中选取。</translation>
    </message>
    <message>
        <source>Start with Add › Solids › Tank, and fill it with Add › Fluids.</source>
        <translation>请从“添加 › 固体 › 水箱”开始，再用“添加 › 流体”注水。</translation>
    </message>
    <message>
        <source>Now add water with Add › Fluids, or a jet with Add › Emitters.</source>
        <translation>现在用“添加 › 流体”加水，或用“添加 › 发射器”加入射流。</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1.</source>
        <extracomment>Ends a message with a full stop.</extracomment>
        <translation>%1。</translation>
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
        <translation>未命名</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到%1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
</context>
<context>
    <name>spindrift::panels::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
</context>
<context>
    <name>spindrift::panels::ProfilerPanel</name>
    <message>
        <source>Time for each stage</source>
        <translation>各阶段耗时</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>平均耗时</translation>
    </message>
    <message>
        <source>Share of a step</source>
        <translation>单步占比</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 ms a step</source>
        <translation>每步 %1 ms</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>%1 ms a frame</source>
        <translation>每帧 %1 ms</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>绘制</translation>
    </message>
</context>
<context>
    <name>spindrift::panels::SceneTree</name>
    <message>
        <source>Objects of the scene</source>
        <translation>场景中的对象</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Not ready to run; see Problems.</source>
        <translation>尚不能运行；请查看“问题”。</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
</context>
<context>
    <name>spindrift::panels::SteeringPanel</name>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Multiplies the scene&apos;s gravity, until the next reset</source>
        <translation>场景重力的倍数，下次重置前有效</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Tool force</source>
        <translation>工具力度</translation>
    </message>
    <message>
        <source>How hard Attract and Push act, in multiples of gravity</source>
        <translation>“吸引”和“推动”的力度，以重力的倍数计</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1 g</translation>
    </message>
    <message>
        <source>Tool radius</source>
        <translation>工具半径</translation>
    </message>
    <message>
        <source>How far they reach, as a share of the scene&apos;s size</source>
        <translation>它们的作用范围，以场景大小的比例计</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Its radius, as a share of the domain&apos;s longer side</source>
        <translation>画笔半径，以计算域较长边的比例计</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>热量</translation>
    </message>
    <message>
        <source>How far above the ambient temperature the brush is</source>
        <translation>画笔高出环境温度多少</translation>
    </message>
    <message>
        <source>%1 K</source>
        <translation>%1 K</translation>
    </message>
    <message>
        <source>Arrow keys tilt.</source>
        <translation>用方向键倾斜。</translation>
    </message>
    <message>
        <source>Brush colour</source>
        <translation>画笔颜色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
</context>
<context>
    <name>spindrift::panels::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 s</translation>
    </message>
    <message>
        <source>The timeline holds the frames from %1 s on, in %2 of its %3.</source>
        <translation>时间轴保存着 %1 s 起的各帧，已用 %2，共 %3。</translation>
    </message>
</context>
<context>
    <name>spindrift::plots::ResultTable</name>
    <message>
        <source>&amp;Copy the Table</source>
        <translation>复制表格(&amp;C)</translation>
    </message>
</context>
<context>
    <name>spindrift::plots::RunLog</name>
    <message>
        <source>Density error</source>
        <translation>密度误差</translation>
    </message>
    <message>
        <source>Divergence left</source>
        <translation>残余散度</translation>
    </message>
    <message>
        <source>worst cell</source>
        <translation>最差单元</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>implicit step</source>
        <translation>隐式步</translation>
    </message>
    <message>
        <source>pressure</source>
        <translation>压力</translation>
    </message>
    <message>
        <source>divergence</source>
        <translation>散度</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>total</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>压力</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>%1, torque</source>
        <translation>%1，力矩</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>%1, coefficients</source>
        <translation>%1，系数</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>浓度</translation>
    </message>
    <message>
        <source>Mixing index</source>
        <translation>混合指数</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>limit for the mean</source>
        <translation>平均值的上限</translation>
    </message>
</context>
<context>
    <name>spindrift::plots::StatisticsPanel</name>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波数目</translation>
    </message>
    <message>
        <source>Statistics of the probes</source>
        <translation>探针的统计值</translation>
    </message>
    <message>
        <source>This run has no probes. Add › Probes puts one in the scene.</source>
        <translation>本次运行没有探针。可用“添加 › 探针”在场景中放置一个。</translation>
    </message>
    <message>
        <source>From %1 s on, which the scene&apos;s “Average from” sets.</source>
        <translation>从 %1 s 起，由场景的“统计起始时间”设定。</translation>
    </message>
    <message>
        <source>By %1, the mixing time is %2 s.</source>
        <translation>根据 %1，混合时间为 %2 s。</translation>
    </message>
</context>
<context>
    <name>spindrift::plots::TimePlot</name>
    <message>
        <source>Click to go to a time. The wheel zooms, Shift-drag pans, and a double click shows all.</source>
        <translation>单击可转到某一时刻。滚轮缩放，按住 Shift 拖动可平移，双击显示全部。</translation>
    </message>
    <message>
        <source>Options of %1</source>
        <translation>%1的选项</translation>
    </message>
    <message>
        <source>Scale, export and measurements</source>
        <translation>坐标、导出和测量数据</translation>
    </message>
    <message>
        <source>&amp;Log Scale</source>
        <translation>对数坐标(&amp;L)</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Export as &amp;PNG…</source>
        <translation>导出为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图像 (*.png)</translation>
    </message>
    <message>
        <source>Load &amp;Measurements…</source>
        <translation>载入测量数据(&amp;M)…</translation>
    </message>
    <message>
        <source>Load Measurements</source>
        <translation>载入测量数据</translation>
    </message>
    <message>
        <source>Tables (*.csv *.txt *.tsv *.dat);;All files (*)</source>
        <translation>表格 (*.csv *.txt *.tsv *.dat);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Remove Measurements</source>
        <translation>移除测量数据(&amp;R)</translation>
    </message>
    <message>
        <source>The column to lay over %1:</source>
        <translation>要叠加到“%1”上的列：</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1：%2 %3</translation>
    </message>
    <message>
        <source>&amp;Enlarge</source>
        <translation>放大(&amp;E)</translation>
    </message>
</context>
<context>
    <name>spindrift::properties::Editor</name>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>x y; x y; …</source>
        <translation>x y; x y; …</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>high</source>
        <translation>上限</translation>
    </message>
</context>
<context>
    <name>spindrift::properties::PropertyPanel</name>
    <message>
        <source>Allowed: %1.</source>
        <translation>允许的值：%1。</translation>
    </message>
    <message>
        <source>A change applies at once.</source>
        <translation>更改立即生效。</translation>
    </message>
    <message>
        <source>A change needs a reset.</source>
        <translation>更改需要重置才能生效。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1必须是%2。</translation>
    </message>
</context>
<context>
    <name>spindrift::viewport::CameraRig</name>
    <message>
        <source>Set Camera Key</source>
        <translation>设置相机关键帧</translation>
    </message>
    <message>
        <source>Remove Camera Key</source>
        <translation>删除相机关键帧</translation>
    </message>
</context>
<context>
    <name>spindrift::viewport::Overlay</name>
    <message>
        <source>Open space</source>
        <translation>开放空间</translation>
    </message>
    <message>
        <source>Domain %1 × %2 m</source>
        <translation>计算域 %1 × %2 m</translation>
    </message>
    <message>
        <source>Tank %1</source>
        <translation>水箱 %1</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>场景 %1</translation>
    </message>
    <message>
        <source>Floor grid %1 m</source>
        <translation>地面格距 %1 m</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 帧/秒</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <translation>时间 %1 s</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 个单元</translation>
    </message>
    <message>
        <source>%1 particles</source>
        <translation>%1 个粒子</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>The scene is empty. Start with Add › Solids › Tank.</source>
        <translation>场景为空。请从“添加 › 固体 › 水箱”开始。</translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation>%1 m/s²</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>tilt %1°</source>
        <translation>倾斜 %1°</translation>
    </message>
    <message>
        <source>Tracing…</source>
        <translation>正在追踪…</translation>
    </message>
</context>
<context>
    <name>spindrift::viewport::Viewport</name>
    <message>
        <source>The scene cannot be drawn, because this display has no OpenGL 3.3.

Update the graphics driver, or on Debian or Ubuntu install a software one:
sudo apt install libglx-mesa0 libgl1-mesa-dri

You can still edit, run and save scenes, and read their plots.</source>
        <translation>此显示环境不支持 OpenGL 3.3，无法绘制场景。

请更新显卡驱动，或在 Debian 或 Ubuntu 上安装软件驱动：
sudo apt install libglx-mesa0 libgl1-mesa-dri

您仍可编辑、运行和保存场景，并查看其图表。</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>W, A, S and D fly the camera. The arrow keys tilt gravity.</source>
        <translation>W、A、S、D 移动相机。方向键倾斜重力。</translation>
    </message>
</context>
<context>
    <name>spindrift::widgets::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>spindrift::window::ConvergeDialog</name>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>粗</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>细</translation>
    </message>
    <message>
        <source>Error bar (±)</source>
        <translation>误差棒 (±)</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>阶数</translation>
    </message>
    <message>
        <source>Extrapolated</source>
        <translation>外推值</translation>
    </message>
    <message>
        <source>Is It Converged?</source>
        <translation>是否已收敛？</translation>
    </message>
    <message>
        <source>Results of the three runs</source>
        <translation>三次运行的结果</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The scene runs three times for %1 s, and its probes are compared from %2 s on.</source>
        <translation>场景将运行三次，每次 %1 s，并从 %2 s 起比较各探针。</translation>
    </message>
    <message>
        <source>the finest of the three</source>
        <translation>三者中最细的</translation>
    </message>
    <message>
        <source>the middle one</source>
        <translation>居中的</translation>
    </message>
    <message>
        <source>the coarsest</source>
        <translation>最粗的</translation>
    </message>
    <message>
        <source>The scene&apos;s own resolution is</source>
        <translation>场景自身的分辨率是</translation>
    </message>
    <message>
        <source>Ratio of the spacings</source>
        <translation>间距之比</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在开始…</translation>
    </message>
    <message>
        <source>Run %1 of 3</source>
        <translation>第 %1 次运行，共 3 次</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1，约剩 %2</translation>
    </message>
    <message>
        <source>not settled: %1</source>
        <translation>尚未稳定：%1</translation>
    </message>
    <message>
        <source>Spacings of %1, %2 and %3 mm. Statistics that have settled: %4 of %5. An error bar lies around the fine value.</source>
        <translation>间距为 %1、%2 和 %3 mm。已稳定的统计量：%4 个，共 %5 个。误差棒以最细的值为中心。</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
</context>
<context>
    <name>spindrift::window::ExportDialog</name>
    <message>
        <source>Export Video</source>
        <translation>导出视频</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Play Video</source>
        <translation>播放视频</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation>已取消。未保存任何内容。</translation>
    </message>
    <message>
        <source>Saved %1 and %2</source>
        <translation>已保存 %1 和 %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>HD</source>
        <translation>高清</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>全高清</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Simulate the scene again</source>
        <translation>重新模拟场景</translation>
    </message>
    <message>
        <source>The frames on the timeline</source>
        <translation>时间轴上的帧</translation>
    </message>
    <message>
        <source>Show the time and the legend</source>
        <translation>显示时间和图例</translation>
    </message>
    <message>
        <source>Draft: fastest</source>
        <translation>草稿：最快</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>Best: for editing</source>
        <translation>最佳：适合剪辑</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size (pixels)</source>
        <translation>尺寸（像素）</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Skip (s of video)</source>
        <translation>跳过（视频秒数）</translation>
    </message>
    <message>
        <source>Length (s of video)</source>
        <translation>时长（视频秒数）</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>画质</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Also write</source>
        <translation>同时写出</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Into a new folder beside the video, for ParaView, Blender or a replay</source>
        <translation>写入视频旁的新文件夹，供 ParaView、Blender 或回放使用</translation>
    </message>
    <message>
        <source>Particles (VTU)</source>
        <translation>粒子 (VTU)</translation>
    </message>
    <message>
        <source>Fields (VTI)</source>
        <translation>物理场 (VTI)</translation>
    </message>
    <message>
        <source>Poses of the solids (CSV)</source>
        <translation>固体的位姿 (CSV)</translation>
    </message>
    <message>
        <source>Solids and their poses (OBJ, CSV)</source>
        <translation>固体及其位姿 (OBJ、CSV)</translation>
    </message>
    <message>
        <source>Surface with velocity (PLY)</source>
        <translation>带速度的表面 (PLY)</translation>
    </message>
    <message>
        <source>Surface (OBJ)</source>
        <translation>表面 (OBJ)</translation>
    </message>
    <message>
        <source>The video shows what you saw, with all steering, from the present camera.</source>
        <translation>视频以当前相机呈现您所看到的内容，包括全部操控。</translation>
    </message>
    <message>
        <source>The scene runs from its start with your drops, but without your tilting and stirring.</source>
        <translation>场景从头运行，包含您的落球，但不含倾斜和搅动。</translation>
    </message>
    <message>
        <source>The scene runs from its start, with the present camera, settings and drops.</source>
        <translation>场景从头运行，使用当前的相机、设置和落球。</translation>
    </message>
    <message>
        <source>Save Video As</source>
        <translation>视频另存为</translation>
    </message>
    <message>
        <source>Give the video a file name.</source>
        <translation>请为视频指定文件名。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist or cannot be written to.</source>
        <translation>文件夹 %1 不存在或无法写入。</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>第 %1 帧，共 %2 帧</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1，约剩 %2</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>Raster: quick</source>
        <translation>光栅：快速</translation>
    </message>
    <message>
        <source>Traced: true light, seconds for each frame</source>
        <translation>光线追踪：真实光照，每帧数秒</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Renderer</source>
        <translation>渲染器</translation>
    </message>
    <message>
        <source>MP4: plays anywhere</source>
        <translation>MP4：随处可播放</translation>
    </message>
    <message>
        <source>MOV: ProRes 4444 with alpha, for editing</source>
        <translation>MOV：带透明通道的 ProRes 4444，用于剪辑</translation>
    </message>
    <message>
        <source>WebM: with alpha, for the web</source>
        <translation>WebM：带透明通道，用于网页</translation>
    </message>
    <message>
        <source>PNG: a folder of pictures with alpha</source>
        <translation>PNG：一个文件夹，内含带透明通道的图片</translation>
    </message>
</context>
<context>
    <name>spindrift::window::FileCommands</name>
    <message>
        <source>scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>Scenes (*.json *.jsonc);;All files (*)</source>
        <translation>场景 (*.json *.jsonc);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open Run</source>
        <translation>打开运行结果</translation>
    </message>
    <message>
        <source>This is the stored run in %1. Reset simulates its scene again.</source>
        <translation>这是保存在 %1 中的运行结果。“重置”会重新模拟其场景。</translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <translation>场景另存为</translation>
    </message>
    <message>
        <source>Scenes (*.json)</source>
        <translation>场景 (*.json)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Import Mesh</source>
        <translation>导入网格模型</translation>
    </message>
    <message>
        <source>A mesh needs a 3D scene. File › New starts one.</source>
        <translation>网格模型需要三维场景。可通过“文件 › 新建”创建。</translation>
    </message>
    <message>
        <source>Particles (%1 *.ply *.csv);;All files (*)</source>
        <translation>粒子 (%1 *.ply *.csv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import Particles</source>
        <translation>导入粒子</translation>
    </message>
    <message>
        <source>Particles from a file need a 3D scene. File › New starts one.</source>
        <translation>文件中的粒子需要三维场景。可通过“文件 › 新建”创建。</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Spindrift ended before the changes to %1 were saved (%2). Restore them?</source>
        <translation>Spindrift 在保存对“%1”的更改之前就已退出（%2）。要恢复这些更改吗？</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>稍后再问(&amp;L)</translation>
    </message>
    <message>
        <source>Meshes, CAD parts and terrain (%1);;All files (*)</source>
        <translation>网格模型、CAD 零件和地形 (%1);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>spindrift::window::GalleryDialog</name>
    <message>
        <source>Gallery</source>
        <translation>场景库</translation>
    </message>
    <message>
        <source>Built-in scenes</source>
        <translation>内置场景</translation>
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
        <translation>软件渲染器：%1</translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation>GPU：%1</translation>
    </message>
    <message>
        <source>The scene has changed in ways that need a reset. Until then, the old one runs.</source>
        <translation>场景的更改需要重置才能生效。在此之前仍运行旧场景。</translation>
    </message>
    <message>
        <source>Step %1 · dt %2 ms · %3</source>
        <translation>第 %1 步 · dt %2 ms · %3</translation>
    </message>
    <message>
        <source>The scene has reached its duration. Play goes on; Reset starts again.</source>
        <translation>场景已达到设定时长。“播放”可继续，“重置”可重新开始。</translation>
    </message>
    <message>
        <source>There is no picture to save.</source>
        <translation>没有可保存的图像。</translation>
    </message>
    <message>
        <source>Save Screenshot</source>
        <translation>保存截图</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图像 (*.png)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>There is nothing to export until the scene can run. Problems lists what it needs.</source>
        <translation>场景能够运行之前没有可导出的内容。“问题”面板列出了所缺的内容。</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>This run has no probes. Add › Probes puts one in the scene.</source>
        <translation>本次运行没有探针。可通过“添加 › 探针”在场景中放置。</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>性能分析</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言/Language(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>The language changes when the window opens again. Reopen it now? The scene keeps its unsaved changes; the run and the undo history start anew.</source>
        <translation>语言将在窗口重新打开后改变。要现在重新打开吗？场景中未保存的更改会保留；运行和撤销历史将重新开始。</translation>
    </message>
    <message>
        <source>&amp;Reopen</source>
        <translation>重新打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New &amp;2D</source>
        <translation>新建二维场景(&amp;2)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a scene file</source>
        <translation>打开场景文件</translation>
    </message>
    <message>
        <source>Open R&amp;un…</source>
        <translation>打开运行结果(&amp;U)…</translation>
    </message>
    <message>
        <source>Look at a run&apos;s folder again, with its plots</source>
        <translation>重新查看运行结果文件夹及其图表</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>场景库(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Choose a built-in scene by its picture</source>
        <translation>按图片选择内置场景</translation>
    </message>
    <message>
        <source>&amp;Built-in Scenes</source>
        <translation>内置场景(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the scene with its camera</source>
        <translation>保存场景及其相机</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Import Mesh…</source>
        <translation>导入网格模型(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Save Screensho&amp;t…</source>
        <translation>保存截图(&amp;T)…</translation>
    </message>
    <message>
        <source>Save the viewport as a picture</source>
        <translation>将视口保存为图像</translation>
    </message>
    <message>
        <source>&amp;Export Video…</source>
        <translation>导出视频(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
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
        <translation>创建副本(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add an object to the scene</source>
        <translation>向场景添加对象</translation>
    </message>
    <message>
        <source>Mesh from a File…</source>
        <translation>来自文件的网格模型…</translation>
    </message>
    <message>
        <source>Fluid from a File of Particles…</source>
        <translation>从粒子文件添加流体…</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>模拟(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the next frame, or at the end take one time step</source>
        <translation>转到下一帧；若已在末尾则推进一个时间步</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一帧(&amp;B)</translation>
    </message>
    <message>
        <source>Go to the frame before</source>
        <translation>转到上一帧</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>回放(&amp;Y)</translation>
    </message>
    <message>
        <source>Shift+Space</source>
        <translation>Shift+Space</translation>
    </message>
    <message>
        <source>Play the timeline from its first frame</source>
        <translation>从第一帧开始播放时间轴</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Start the scene again, with all its changes</source>
        <translation>应用全部更改，重新开始场景</translation>
    </message>
    <message>
        <source>&amp;Drop a Ball</source>
        <translation>落下液球(&amp;D)</translation>
    </message>
    <message>
        <source>Drop a ball of fluid in the middle</source>
        <translation>在中央落下一个液球</translation>
    </message>
    <message>
        <source>Reset &amp;Gravity</source>
        <translation>重置重力(&amp;G)</translation>
    </message>
    <message>
        <source>Go back to the scene&apos;s own gravity</source>
        <translation>恢复场景本身的重力</translation>
    </message>
    <message>
        <source>Timeline &amp;Memory…</source>
        <translation>时间轴内存(&amp;M)…</translation>
    </message>
    <message>
        <source>De&amp;vice</source>
        <translation>设备(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;CPU</source>
        <translation>&amp;CPU</translation>
    </message>
    <message>
        <source>Start again, and simulate on the processor</source>
        <translation>重新开始，并在处理器上模拟</translation>
    </message>
    <message>
        <source>&amp;GPU</source>
        <translation>&amp;GPU</translation>
    </message>
    <message>
        <source>Start again, and simulate on the graphics card</source>
        <translation>重新开始，并在显卡上模拟</translation>
    </message>
    <message>
        <source>Timeline Memory</source>
        <translation>时间轴内存</translation>
    </message>
    <message>
        <source>The most memory for frames, in MB.
When it is full, the oldest frames go.</source>
        <translation>用于存放帧的内存上限，单位为 MB。
存满后将丢弃最早的帧。</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
    <message>
        <source>Show the whole scene</source>
        <translation>显示整个场景</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>前视图(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>侧视图(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>俯视图(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>A&amp;utomatic Camera</source>
        <translation>自动相机(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Let the camera follow the scene&apos;s size</source>
        <translation>让相机随场景大小调整</translation>
    </message>
    <message>
        <source>&amp;Look and Colours</source>
        <translation>外观和颜色(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Show the View panel</source>
        <translation>显示“视图”面板</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Put every panel back in its place</source>
        <translation>将所有面板放回原位</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>Spindrift %1
A workbench for fluid simulation.

Free software under the GNU General Public License, version 3.</source>
        <translation>Spindrift %1
流体模拟工作台。

依据 GNU 通用公共许可证第 3 版发布的自由软件。</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>&amp;About Spindrift</source>
        <translation>关于 Spindrift(&amp;A)</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Switch to the Defaults</source>
        <translation>改用默认设置</translation>
    </message>
    <message>
        <source>There is nothing to compare until the scene can run. Problems lists what it needs.</source>
        <translation>场景能够运行之前没有可比较的内容。“问题”列出了它所需要的。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Add a mesh, a STEP part or terrain from a file</source>
        <translation>从文件添加网格模型、STEP 零件或地形</translation>
    </message>
    <message>
        <source>Is It &amp;Converged?…</source>
        <translation>是否已收敛(&amp;C)…</translation>
    </message>
    <message>
        <source>Run the scene at three resolutions, and give each probe an error bar</source>
        <translation>以三种分辨率运行场景，并给出每个探针的误差棒</translation>
    </message>
    <message>
        <source>Make a video of the scene or of the timeline</source>
        <translation>为场景或时间轴制作视频</translation>
    </message>
    <message>
        <source>Set Camera &amp;Key</source>
        <translation>设置相机关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>In a video, the camera will be here at this time</source>
        <translation>在视频中，相机此刻将位于这里</translation>
    </message>
    <message>
        <source>&amp;Remove Camera Key</source>
        <translation>删除相机关键帧(&amp;R)</translation>
    </message>
    <message>
        <source>Shift+K</source>
        <translation>Shift+K</translation>
    </message>
    <message>
        <source>Remove the key that is nearest to this time</source>
        <translation>删除离此刻最近的关键帧</translation>
    </message>
    <message>
        <source>F&amp;ollow Camera Keys</source>
        <translation>跟随相机关键帧(&amp;O)</translation>
    </message>
    <message>
        <source>Look through the video&apos;s camera, until you move it</source>
        <translation>透过视频的相机观看，直到您移动它</translation>
    </message>
    <message>
        <source>Show &amp;Video Frame</source>
        <translation>显示视频画框(&amp;V)</translation>
    </message>
    <message>
        <source>Dim what an exported video leaves out</source>
        <translation>调暗导出的视频不包含的部分</translation>
    </message>
    <message>
        <source>Plot Ear&amp;lier Runs Too</source>
        <translation>同时绘制之前的运行(&amp;L)</translation>
    </message>
    <message>
        <source>After a reset, keep the curves from before, named by what differs</source>
        <translation>重置后保留之前的曲线，并以其不同之处命名</translation>
    </message>
    <message>
        <source>&amp;Forget Earlier Runs</source>
        <translation>清除之前的运行(&amp;F)</translation>
    </message>
    <message>
        <source>Dark &amp;Viewport in a Dark Theme</source>
        <translation>深色主题下使用深色视口(&amp;V)</translation>
    </message>
    <message>
        <source>Show pale scenes on dark. Videos keep the scene&apos;s own background</source>
        <translation>以深色背景显示浅色场景。视频仍使用场景自己的背景</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>上一个面板(&amp;P)</translation>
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
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>y, as in glTF and most OBJ files</source>
        <translation>y，如 glTF 和大多数 OBJ 文件</translation>
    </message>
    <message>
        <source>z, as in most CAD programs</source>
        <translation>z，如大多数 CAD 程序</translation>
    </message>
    <message>
        <source>Stand it in the middle of the floor</source>
        <translation>将其立在地面中央</translation>
    </message>
    <message>
        <source>Otherwise it keeps the coordinates that it has in the file.</source>
        <translation>否则保留它在文件中的坐标。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>&amp;Unit of the file</source>
        <translation>文件的单位(&amp;U)</translation>
    </message>
    <message>
        <source>Up &amp;axis</source>
        <translation>向上轴(&amp;A)</translation>
    </message>
    <message>
        <source>Length × height × depth</source>
        <translation>长 × 高 × 深</translation>
    </message>
    <message>
        <source>Add &amp;to</source>
        <translation>添加到(&amp;T)</translation>
    </message>
    <message>
        <source>The file cannot be imported: %1.</source>
        <translation>无法导入该文件：%1。</translation>
    </message>
    <message>
        <source>%1 triangles.</source>
        <translation>%1 个三角形。</translation>
    </message>
    <message>
        <source>The scene measures %1.</source>
        <translation>场景的尺寸为 %1。</translation>
    </message>
    <message>
        <source>These sizes are far apart, so check the unit.</source>
        <translation>这两个尺寸相差悬殊，请检查单位。</translation>
    </message>
    <message>
        <source>as the file states</source>
        <translation>按文件所述</translation>
    </message>
</context>
<context>
    <name>spindrift::window::ShortcutsDialog</name>
    <message>
        <source>Keys and Mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>In the viewport</source>
        <translation>在视口中</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Drag; with Alt when a tool takes the drag</source>
        <translation>拖动；若拖动被工具占用，则按住 Alt</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle-drag or Shift-drag</source>
        <translation>中键拖动或按住 Shift 拖动</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>环顾</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>W, A, S, D; Q down, E up</source>
        <translation>W、A、S、D；Q 下降，E 上升</translation>
    </message>
    <message>
        <source>Tilt gravity</source>
        <translation>倾斜重力</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Select; select nothing</source>
        <translation>选择；取消选择</translation>
    </message>
    <message>
        <source>Click; Esc</source>
        <translation>单击；Esc</translation>
    </message>
    <message>
        <source>Drag a handle in larger steps</source>
        <translation>以较大的步幅拖动控制柄</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>In a plot</source>
        <translation>在图表中</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>转到某一时刻</translation>
    </message>
    <message>
        <source>Zoom; show all</source>
        <translation>缩放；显示全部</translation>
    </message>
    <message>
        <source>Log scale, export, measurements</source>
        <translation>对数坐标、导出、测量数据</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Click or drag; Left, Right</source>
        <translation>单击或拖动；左、右方向键</translation>
    </message>
    <message>
        <source>Wheel or Up, Down; double click</source>
        <translation>滚轮或上、下方向键；双击</translation>
    </message>
    <message>
        <source>Enlarge; put back</source>
        <translation>放大；还原</translation>
    </message>
    <message>
        <source>Return; Esc</source>
        <translation>回车；Esc</translation>
    </message>
</context>
<context>
    <name>spindrift::workers::LiveRun</name>
    <message>
        <source>%1 The device is now the CPU.</source>
        <translation>%1 设备已改为 CPU。</translation>
    </message>
    <message>
        <source>The scene cannot run yet. Problems lists what it needs.</source>
        <translation>场景还不能运行。“问题”面板列出了所缺的内容。</translation>
    </message>
</context>
</TS>
