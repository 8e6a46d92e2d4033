# The caveats and sources that answers carry. assistant/catalog/notes.py describes each field.
version: 1

notes:
  caveats:
    - about: [college_entrance_examination.retake_count]
      when: [figure, empty]
      zh: 复读人数没有官方发布的历年数据，所以这一列是空的。
      en: There is no official series of repeat candidates, so that column is empty.

    # Admissions
    - about: [college_entrance_examination.admission_rate, college_entrance_examination.undergraduate_rate,
        college_entrance_examination.specialty_rate]
      topic: intake
      zh: 录取人数是普通本专科招生数，含6月统考以外的途径，所以录取率偏高。
      en: Admissions include routes outside the June exam, so the rate runs high.
    - about: [college_entrance_examination.not_admitted_count, college_entrance_examination.candidates_per_place]
      topic: intake
      zh: 录取人数是普通本专科招生数，含6月统考以外的途径，所以这个数偏低。
      en: Admissions include routes outside the June exam, so this figure runs low.
    - about: [college_entrance_admission.admission_count]
      topic: intake
      zh: 录取人数是普通本专科招生数，含6月统考以外的途径。
      en: Admissions are all regular undergraduate and junior college entrants, including routes outside
        the June exam.
    - &first_intake
      about: [college_entrance_admission.admission_count]
      until: 1977
      topic: first intake
      zh: 1977年的录取人数取自报道，口径与此后不同。
      en: Admissions for 1977 are a press figure, on another basis than later years.
    - {<<: *first_intake, across: [1978], basis: changed}
    - about: &with_junior_college
        [college_entrance_admission.admission_count, college_entrance_admission.specialty_admission_count]
      across: [2019]
      zh: 2019年的跃升来自高职扩招。
      en: The jump in 2019 is the expansion of vocational colleges.
    - &transfers
      about: *with_junior_college
      since: 2021
      until: 2021
      topic: transfers
      zh: 2021年的招生数含五年制高职转入，口径比前后年份宽。
      en: Admissions for 2021 include transfers from five-year vocational courses, unlike the years either side.
    - {<<: *transfers, across: [2021, 2022], basis: changed}
    - &latest_intake
      about: [college_entrance_admission.admission_count]
      since: 2025
      until: 2025
      topic: latest intake
      zh: 2025年的录取人数取自统计公报，口径与往年不同。
      en: Admissions for 2025 come from the statistical communiqué, on another basis than earlier years.
    - {<<: *latest_intake, across: [2025], basis: changed}
    - &vocational_degrees
      about: [college_entrance_admission.undergraduate_admission_count]
      since: 2021
      topic: vocational degrees
      zh: 2021年起本科含职业本科。
      en: From 2021, undergraduates include vocational degrees.
    - {<<: *vocational_degrees, across: [2021], basis: changed}
    - about: [college_entrance_admission.university_count]
      zh: 招生高校数即普通高校数。
      en: This counts all regular higher education institutions.
    - about: [college_entrance_admission.university_count]
      across: [2008]
      basis: changed
      zh: 2008年起计入独立学院，所以那年跃升。
      en: It jumps in 2008, when independent colleges were counted in.

    # Candidates by province
    - about: [province_candidates]
      several: province.province
      zh: 缺{missing}的数据，未计入。
      en: "Not included, for want of a figure: {missing}."
    - about: [province_candidates]
      values: {province.province: [广东]}
      across: [2022]
      basis: incomparable
      topic: summer only
      zh: 广东2022年起只计夏季高考，与此前不可比。
      en: From 2022 Guangdong counts only the summer exam, so earlier years are not comparable.
    - about: [province_candidates]
      several: province.province
      topic: provincial basis
      zh: 各省口径不一（河南含专升本，广东2022年起只计夏季高考），全国数不是各省之和。
      en: Provinces count differently (Henan includes top-up degree candidates; Guangdong only the summer exam
        from 2022), and the national figure is not their sum.
    - about: [province_candidates]
      values: {province.province: [河南]}
      topic: provincial basis
      zh: 河南的报名人数含对口招生和专升本。
      en: Henan's count includes vocational-track and top-up degree candidates.
    - about: [province_candidates]
      values: {province.province: [山东]}
      topic: provincial basis
      zh: 山东的报名人数含春季高考。
      en: Shandong's count includes the spring exam.
    - about: [province_candidates]
      values: {province.province: [宁夏]}
      across: [2022]
      basis: incomparable
      zh: 宁夏2022年起只计文理科考生，与此前不可比。
      en: From 2022 Ningxia counts only the arts and science tracks, so earlier years are not comparable.
    - about: [province_candidates]
      values: {province.province: [广东]}
      since: 2022
      alone: true
      topic: summer only
      zh: 广东2022年起只计夏季高考。
      en: From 2022 Guangdong counts only the summer exam.

    # Score lines
    - about: [score_line]
      several: province.province
      zh: 缺{missing}的这项分数线，未计入。
      en: "Not included, for want of this line: {missing}."
    - about: [score_line]
      several: province.province
      basis: incomparable
      topic: full score
      zh: 各省试卷和满分不同（上海660分，海南900分，江苏2020年及以前480分），分数线不能跨省比较。
      en: Papers and full scores differ (Shanghai 660, Hainan 900, Jiangsu 480 through 2020), so lines of
        different provinces are not comparable.
    - about: [score_line]
      values: {province.province: [江苏]}
      across: [2021]
      basis: incomparable
      topic: full score
      zh: 江苏的满分2020年及以前是480分，2021年起是750分，前后不可比。
      en: Jiangsu's full score was 480 through 2020 and 750 from 2021, so the two periods are not comparable.
    - about: [score_line]
      values: {province.province: [江苏]}
      until: 2020
      topic: full score
      zh: 江苏2020年及以前的满分是480分。
      en: Jiangsu's full score was 480 through 2020.
    - about: [score_line]
      values: {province.province: [上海]}
      since: 2017
      topic: full score
      zh: 上海的满分是660分。
      en: Shanghai's full score is 660.
    - about: [score_line]
      values: {province.province: [海南]}
      topic: full score
      zh: 海南用标准分，满分900分。
      en: Hainan uses standard scores, out of 900.
    - about: [score_line]
      values: {province.province: [浙江], score_line.batch: [一段线, 二段线]}
      across: [2021]
      basis: incomparable
      zh: 浙江2021年起由三段改为两段，各段的含义前后不同。
      en: Zhejiang went from three segments to two in 2021, so a segment's line means something else before.
    - about: [score_line]
      values: {province.province: [北京], score_line.batch: [专科批]}
      zh: 北京的专科线只计语数外三科。
      en: Beijing's junior college line counts three subjects only.
    - about: [score_line]
      values: {province.province: [西藏]}
      zh: 西藏取的是B类考生的分数线。
      en: Tibet's lines are those for category B candidates.
    - about: [province.full_score]
      values: {province.province: [江苏]}
      topic: full score
      zh: 满分按现行的计，江苏2020年及以前是480分。
      en: This is today's full score; Jiangsu's was 480 through 2020.

    # Universities
    - about: [university]
      when: [count]
      topic: the 147
      zh: 只在147所双一流高校中统计，不是全部高校。
      en: This is a count among the 147 Double First-Class universities, not among all universities.
    - about: [university]
      when: [list, empty]
      unless: [university.is_985, university.is_211]  # every one of those is listed
      topic: the 147
      zh: 收录的只有147所双一流高校。
      en: Only the 147 Double First-Class universities are listed.
    - about: [university.city, university.province, province.province]
      values: {university.university: [河北工业大学]}
      topic: in Tianjin
      zh: &hebut_zh 河北工业大学隶属河北，校址在天津。
      en: &hebut_en Hebei University of Technology belongs to Hebei and lies in Tianjin.
    - about: [university]
      when: [count]
      values: {province.province: [河北, 天津]}
      topic: in Tianjin
      zh: *hebut_zh
      en: *hebut_en
    - about: [university]
      when: [count]
      values: {university.city: [天津]}
      topic: in Tianjin
      zh: *hebut_zh
      en: *hebut_en
    - about: [university.city]
      values: {university.university: [河南大学]}
      topic: in Kaifeng
      zh: &henu_zh 河南大学注册地在郑州，在开封也有校区。
      en: &henu_en Henan University is registered in Zhengzhou, with campuses in Kaifeng.
    - about: [university]
      when: [count, empty]
      values: {university.city: [郑州, 开封]}
      topic: in Kaifeng
      zh: *henu_zh
      en: *henu_en
    - about: [university.category]
      zh: 类型是习惯分法，各来源不尽一致。
      en: Categories are customary, and sources differ on some.
    - about: [university.short_names, university.english_name]
      zh: 简称和英文名由模型标注。
      en: Short and English names are model-labelled.

  credit:
    zh: 据{names}数据，经第三方转载。
    en: "Source: {names}, as relayed by third parties."
  sources:
    - &ministry {about: [college_entrance_examination.candidates_count], zh: 教育部, en: the Ministry of Education}
    - {<<: *ministry, about: [college_entrance_admission.admission_count], since: 2015, until: 2024}
    - <<: *ministry
      about: &later_from_the_ministry [college_entrance_admission.university_count,
        college_entrance_admission.undergraduate_admission_count,
        college_entrance_admission.specialty_admission_count]
      since: 2021
    - {<<: *ministry, about: [university], when: [count, list]}
    - {<<: *ministry, about: [university.is_985, university.is_211, university.is_double_first_class]}
    - &bureau
      about: [college_entrance_admission.admission_count]
      since: 1978
      until: 2014
      zh: 国家统计局
      en: the National Bureau of Statistics
    - {<<: *bureau, since: 2025, until: 2025}
    - {<<: *bureau, about: *later_from_the_ministry, until: 2020}
    - {about: [college_entrance_admission.admission_count], until: 1977, zh: 媒体报道的, en: press reports}
    - about: [province_candidates, score_line, province.exam_mode, province.reform_first_year, province.full_score]
      zh: 省级教育考试机构
      en: provincial examination authorities

  source_lists: [sources.csv]
  marks:
    - has: [sources differ]
      unless: [left out]
      zh: 各来源对{figures}说法不一。
      en: Sources differ on {figures}.
    - has: ["weak:"]
      zh: "{figures}只见于一份机器汇编的名单，可靠性较低。"
      en: Only one machine-assembled list gives {figures}.
    - has: [left out, "not used: counted on another basis"]
      absent: true
      zh: "{figures}只找到口径不可比的数字，没有收录。"
      en: What was found for {figures} is not on a comparable basis, and was left out.

  extents:
    college_entrance_examination: &nationwide {zh: 全国, en: nationwide}
    college_entrance_admission: *nationwide

  values:
    province.province: {en: "in {}", english_from: english_name}
    province.region:
      zh: "{}地区"
      en: in {}
      english: {华北: North China, 东北: Northeast China, 华东: East China, 华中: Central China,
        华南: South China, 西南: Southwest China, 西北: Northwest China}
    province.exam_mode: {english: {文理分科: arts/science}}
    college_entrance_admission.level: {english: {本科: undergraduate, 专科: junior college}}
    score_line.track:
      unsaid: [综合]
      english: {理科: science, 文科: liberal arts, 物理类: physics-track, 历史类: history-track, 综合: combined-track}
    score_line.batch:
      english: {一本线: first-tier, 本科一批: first-tier, 二本线: second-tier, 本科二批: second-tier,
        特控线: special-admission, 特殊类型招生控制线: special-admission, 本科线: undergraduate,
        本科批: undergraduate, 专科线: junior college, 专科批: junior college, 一段线: first-segment,
        二段线: second-segment}
    university.university: {english_from: english_name}
    university.category:
      zh: "{}类"
      english: {综合: comprehensive, 理工: science and engineering, 师范: teacher training, 医药: medicine,
        农林: agriculture and forestry, 财经: finance and economics, 政法: law, 语言: languages, 军事: military,
        艺术: arts, 体育: sport, 民族: ethnic studies}
    university.city:
      en: in {}
      english:
        {北京: Beijing, 天津: Tianjin, 太原: Taiyuan, 呼和浩特: Hohhot, 沈阳: Shenyang, 大连: Dalian,
         长春: Changchun, 延吉: Yanji, 哈尔滨: Harbin, 上海: Shanghai, 南京: Nanjing, 苏州: Suzhou,
         徐州: Xuzhou, 无锡: Wuxi, 杭州: Hangzhou, 宁波: Ningbo, 合肥: Hefei, 厦门: Xiamen, 福州: Fuzhou,
         南昌: Nanchang, 济南: Jinan, 青岛: Qingdao, 郑州: Zhengzhou, 武汉: Wuhan, 湘潭: Xiangtan,
         长沙: Changsha, 广州: Guangzhou, 深圳: Shenzhen, 南宁: Nanning, 海口: Haikou, 重庆: Chongqing,
         成都: Chengdu, 雅安: Ya'an, 贵阳: Guiyang, 昆明: Kunming, 拉萨: Lhasa, 西安: Xi'an,
         咸阳: Xianyang, 兰州: Lanzhou, 西宁: Xining, 银川: Yinchuan, 乌鲁木齐: Urumqi, 石河子: Shihezi}
