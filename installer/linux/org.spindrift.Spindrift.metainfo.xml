<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.spindrift.Spindrift</id>
  <name>Spindrift</name>
  <summary>Simulate, measure and film fluids</summary>
  <summary xml:lang="es">Simule, mida y filme fluidos</summary>
  <summary xml:lang="zh_CN">模拟、测量并拍摄流体</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Spindrift is a workbench for fluid simulation. Pick a scene or build one, watch it run with live plots, measure
      pressures and forces in SI units, and export a video.
    </p>
    <ul>
      <li>3D liquids by smoothed particle hydrodynamics, on the processor or the graphics card</li>
      <li>2D liquids, smoke and convection on a grid that you can paint</li>
      <li>2D particles, cloth and rigid bodies, coupled to that fluid</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.spindrift.Spindrift.desktop</launchable>
  <provides>
    <binary>spindrift</binary>
  </provides>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
