(* The estimate for doubles meets Claims.v. Its ends are two zeros only if the magnitude is zero,
   and the high part then has the sign of the exact zero. *)
From Coq Require Import Reals ZArith Lra Lia Psatz Bool List.
From Flocq Require Import Core.
From Truevec Require Import Near BitRanges Formula Expression PairErrors PairTerms PairRanges Pairs.
From Truevec Require Import PairSteps PairEnclosure PairFailures.
From Truevec Require Import Contract Form Values Machine Claims ZeroSigns.
Open Scope R_scope.

Section Checks.
Variables (fused : bool) (limit : Z).

Definition ends_relative (a : option pair) : bool :=
  match a with Some p => is_relative p | None => false end.

Definition terms_have_signs (a b : option pair) : bool :=
  implb (ends_relative (then_sum limit a b)) (ends_relative a && ends_relative b).

(* No zero takes its sign from a sum that may have cancelled. *)
Fixpoint has_true_zeros (f : formula) : bool :=
  let walk := walk fused limit in
  match f with
  | Argument _ | Whole _ | Root _ | OneIfZero _ => true
  | Negative a => has_true_zeros a
  | Sum a b => has_true_zeros a && has_true_zeros b && terms_have_signs (walk a) (walk b)
  | Difference a b =>
      has_true_zeros a && has_true_zeros b &&
      terms_have_signs (walk a) (then_step limit negated (walk b))
  | Product a b => has_true_zeros a && has_true_zeros b && ends_relative (walk f)
  | Quotient a _ => has_true_zeros a && ends_relative (walk f)
  | Slack _ _ | Size _ | AngleOf _ _ => false
  end.

Definition refuses_zero (bound : expr) : bool := match bound with Add _ _ => true | _ => false end.

Definition parts_accepted (F : form) (f : formula) (h l bound : expr) : bool :=
  match walk fused limit f with
  | Some a =>
      same (unsigned h) (high a) && same (unsigned l) (low a) && covers a (unsigned bound) &&
      if negb (gives_numbers F) || refuses_zero (unsigned bound) then true
      else same h (high a) && has_true_zeros f
  | None => false
  end.

Definition output_accepted (F : form) (ends : expr * expr) (f : formula) : bool :=
  match fst ends with
  | Sub h (Sub bound l) =>
      is_algebraic f && parts_accepted F f h l bound && same (snd ends) (snd (ends_of h l bound))
  | _ => false
  end.

End Checks.

Definition estimate_accepts (fused : bool) (F : form) (ends : list (expr * expr)) : bool :=
  match format_of F, limit_of F with
  | Binary64, Some limit => all_pairs (output_accepted fused limit F) ends (outputs F)
  | _, _ => false
  end.

Lemma regular_is_defined input f : is_algebraic f = true -> regular input f -> defined input f.
Proof.
  induction f; cbn [is_algebraic regular defined]; try discriminate; try (intros []%andb_prop);
    try tauto. intros A [R P%Rlt_le]. tauto.
Qed.

Lemma same_itself e : same e e = true.
Proof.
  induction e; cbn [same]; try destruct is_rounded;
    rewrite ?IHe1, ?IHe2, ?IHe3, ?Z.eqb_refl; auto using Nat.eqb_refl.
Qed.

Lemma zero_sum a b : is_double a -> is_double b -> rnd (a + b) = 0 -> a + b = 0.
Proof. intros A B Z. pose proof (sum_error _ _ A B) as E. rewrite Z, Rabs_R0 in E. linear. Qed.

Lemma zero_minus_zero s t :
  round_to Binary64 (v_sub (Finite 0 s) (Finite 0 t)) = Finite 0 (s && negb t).
Proof.
  cbn [v_sub v_neg v_add]. unfold signed. rewrite Rplus_opp_r, Rcompare_Eq by easy.
  now apply round_special, Req_bool_true.
Qed.

Lemma zero_ends m L E h l X bound : is_double l -> is_double bound -> modest L E ->
  Rabs h <= m -> pair_near m L E h l X -> (E + L + 1) * u * u * m <= bound ->
  h = rnd (bound - l) -> h = rnd (- bound - l) -> m = 0 /\ bound = 0.
Proof.
  intros Dl%generic_format_opp Db M size [small _] least lower upper.
  pose proof (sum_error _ _ Db Dl) as A.
  pose proof (sum_error _ _ (generic_format_opp _ _ _ Db) Dl).
  unfold Rminus in lower, upper. rewrite <- lower, <- upper in *. clear lower upper Dl Db.
  destruct (scaled m M); [pose proof (Rabs_pos h); lra |]. split_Rabs; linear.
Qed.

Section Soundness.
Context {limit : Z} {input : nat -> value} (inputs : binary64_inputs limit (reals input)).
Hypotheses (are_finite : all_finite input) (consistent : forall i, is_consistent (input i)).
Variable fused : bool.
Notation computed := (computed (reals input)).
Notation finite := (finite (reals input)).
Notation meaning := (meaning (reals input)).
Notation regular := (regular (reals input)).
Notation tracks := (@tracks (reals input)).
Notation follows := (@follows (reals input)).
Notation sign e := (sign_of (run input e)).

Lemma tracked a p X : follows a X -> a = Some p -> finite (high p) ->
  @fit (reals input) p /\ tracks p X.
Proof.
  intros A E [s R]%(run_finite _ are_finite). destruct (A _ E) as [F [up | T]]; [| now split].
  now rewrite (run_given_up _ are_finite _ up) in R.
Qed.

Lemma no_magnitude p X : tracks p X -> computed (magnitude p) = 0 ->
  computed (high p) = 0 /\ computed (low p) = 0 /\ X = 0.
Proof. intros [_ _ _ size%Rabs_le_inv near _ _ _] Z. rewrite Z in *. linear. Qed.

Definition stands_for (a : option pair) (exact : value) : Prop :=
  exists X s, exact = Finite X s /\ is_consistent exact /\ follows a X /\
  forall p, a = Some p -> finite (high p) -> computed (magnitude p) = 0 -> sign (high p) = s.

Lemma signed_high p X s : stands_for (Some p) (Finite X s) -> finite (high p) ->
  is_relative p = true \/ computed (magnitude p) = 0 ->
  run input (high p) = Finite (computed (high p)) s.
Proof.
  intros (? & ? & [= <- <-] & C & A & S) V why. specialize (S _ eq_refl V).
  pose proof (run_consistent Binary64 _ (high p) consistent) as own.
  destruct (tracked _ _ _ A eq_refl V) as [F T], (run_finite _ are_finite _ V) as [t E].
  rewrite E in *. f_equal. destruct why as [R |]; [| auto].
  destruct (Req_dec (computed (high p)) 0) as [Z | N].
  { apply S. now rewrite (if_relative _ _ T R), Z, Rabs_R0. }
  apply (same_sign _ _ _ _ own C). destruct (relative_near T F R) as [near _].
  generalize (pair_near_sign near (counts_modest _ F)). clear - N. unfold within.
  intros. split_Rabs; nra.
Qed.

Lemma stands_if_not_zero a X s : follows a X -> is_consistent (Finite X s) -> X <> 0 ->
  stands_for a (Finite X s).
Proof.
  intros A C N. exists X, s. do 3 (split; [easy |]). intros p E V Z.
  destruct (tracked _ _ _ A E V) as [_ T]. now destruct (no_magnitude _ _ T Z) as (_ & _ & ?).
Qed.

Lemma negated_stands a V : stands_for a V -> stands_for (then_step limit negated a) (v_neg V).
Proof.
  intros (X & s & -> & C%neg_consistent & A & S). exists (- X), (negb s).
  do 2 (split; [easy |]). split; [now apply negated_follows |].
  intros p (q & E & ->)%then_step_parts [_ V] Z. rewrite <- (S _ E V Z). cbn [negated high run_in].
  now destruct (run_finite _ are_finite _ V) as [t ->].
Qed.

Lemma sum_stands a b V W : terms_have_signs limit a b = true -> stands_for a V -> stands_for b W ->
  stands_for (then_sum limit a b) (v_add V W).
Proof.
  intros signs SA SB. pose proof SA as (X & s & -> & _ & A & _).
  pose proof SB as (Y & t & -> & _ & B & _). pose proof (sum_follows inputs _ _ _ _ A B) as both.
  eexists _, _. split; [reflexivity |]. split; [apply add_consistent |]. split; [exact both |].
  intros p E V Z. destruct (tracked _ _ _ both E V) as [_ T].
  destruct (no_magnitude _ _ T Z) as (H & _ & ->). unfold terms_have_signs in signs.
  rewrite E in signs. apply then_sum_parts in E as (q & r & -> & -> & ->).
  destruct V as (_ & Vq & Vr).
  destruct (tracked _ _ _ A eq_refl Vq) as [_ Q], (tracked _ _ _ B eq_refl Vr) as [_ R].
  assert ((is_relative q = true \/ computed (magnitude q) = 0) /\
          (is_relative r = true \/ computed (magnitude r) = 0)) as [Kq Kr].
  { cbn [ends_relative sum sized is_relative magnitude] in signs, Z.
    destruct (_ || _); [apply andb_prop in signs; tauto |].
    cbn [Expression.computed] in Z. apply zero_sum in Z; [| apply Q | apply R].
    generalize (magnitude_sign Q) (magnitude_sign R). split; right; lra. }
  cbn [sum sized high Expression.computed run_in] in H |- *.
  apply zero_sum in H; [| apply Q | apply R].
  rewrite sign_after_rounding, (signed_high _ _ _ SA Vq Kq), (signed_high _ _ _ SB Vr Kr).
  cbn [v_add]. now rewrite H.
Qed.

Lemma product_stands is_square a b V W :
  ends_relative (then_product fused limit is_square a b) = true ->
  (is_square = true -> V = W) -> stands_for a V -> stands_for b W ->
  stands_for (then_product fused limit is_square a b) (v_mul V W).
Proof.
  intros R square SA SB. pose proof SA as (X & s & -> & Ca & A & _).
  pose proof SB as (Y & t & -> & Cb & B & _). eexists _, _. split; [reflexivity |].
  split; [now apply mul_consistent |]. split.
  { apply (product_follows inputs); try assumption. now intros [=]%square. }
  intros p E V _. rewrite E in R. apply then_product_parts in E as (q & r & -> & -> & ->).
  destruct V as (_ & Vq & Vr). apply andb_prop in R as [Rq Rr]. cbn [product sized high run_in].
  now rewrite sign_after_rounding, (signed_high _ _ _ SA Vq), (signed_high _ _ _ SB Vr) by auto.
Qed.

Lemma exact_parts f : is_algebraic f = true -> regular f ->
  exists s, exact_value input f = Finite (meaning f) s /\ is_consistent (Finite (meaning f) s).
Proof.
  intros A D%(regular_is_defined _ _ A). destruct (exact_is_meaning _ _ are_finite A D) as [s E].
  exists s. rewrite <- E. auto using exact_consistent.
Qed.

Theorem walk_stands f : is_algebraic f = true -> regular f -> has_true_zeros fused limit f = true ->
  stands_for (walk fused limit f) (exact_value input f).
Proof.
  induction f; intros A R Z; try discriminate Z; pose proof (walk_follows inputs fused _ R) as own;
    destruct (exact_parts _ A R) as (s & E & C); cbn [is_algebraic PairEnclosure.regular] in A, R;
    cbn [has_true_zeros] in Z; rewrite ?andb_true_iff in A;
    rewrite ?andb_true_iff in Z.
  - exists (meaning (Argument index)), s. rewrite E. do 3 (split; [easy |]).
    intros p (q & [= <-] & ->)%(then_step_parts _ (fun p => p) (Some _)) _ _.
    exact (f_equal sign_of E).
  - exists (meaning (Whole number)), s. rewrite E. do 3 (split; [easy |]).
    cbn [walk]. destruct (_ <? _)%Z; [| discriminate].
    intros p (q & [= <-] & ->)%(then_step_parts _ (fun p => p) (Some _)) _ _. injection E as <-.
    now destruct number.
  - apply sum_stands; tauto.
  - apply sum_stands; [| | apply negated_stands]; tauto.
  - apply negated_stands. tauto.
  - apply product_stands; try tauto. now destruct formula_eq_dec as [-> |].
  - destruct R as (R1 & R2 & N), (exact_parts f2 (proj2 A) R2) as (t & E2 & C2).
    destruct (exact_parts f1 (proj1 A) R1) as (r & E1 & _).
    replace (exact_value input (Quotient f1 f2))
      with (v_mul (exact_value input f1) (Finite (/ meaning f2) t))
      by (cbn [exact_value]; rewrite E1, E2; cbn [v_div]; now rewrite Req_bool_false).
    apply product_stands; [tauto | discriminate | tauto | apply stands_if_not_zero].
    + apply (conditioned_follows inputs _ _ (meaning f2)); [now apply walk_follows | now right |].
      intros. now apply inverse_tracks.
    + clear - C2 N. destruct t; cbn in *; apply Rlt_le;
        [apply Rinv_lt_0_compat | apply Rinv_0_lt_compat]; lra.
    + now apply Rinv_neq_0_compat.
  - rewrite E. apply (stands_if_not_zero _ _ _ own C), Rgt_not_eq, sqrt_lt_R0, R.
  - rewrite E. apply (stands_if_not_zero _ _ _ own C). cbn. unfold one_if_zero.
    destruct Req_EM_T; [lra | assumption].
Qed.

Lemma refusing_bound a X bound : tracks a X -> @fit (reals input) a -> covers a bound = true ->
  refuses_zero bound = true -> 0 < computed bound.
Proof.
  intros T F. destruct bound; try discriminate. cbn [covers].
  intros [(_ & _ & least)%(wide_enough_sound _ X _ T F) ->%same_sound]%andb_prop _.
  destruct (scaled _ (counts_modest _ F) (magnitude_sign T)). pose proof (magnitude_sign T).
  apply Rlt_le_trans with (rnd (pow2 (-1020))).
  - rewrite rnd_double; [apply bpow_gt_0 | now apply generic_format_FLT_bpow].
  - cbn [Expression.computed]. apply rnd_monotonic. unfold least_bound in least. linear.
Qed.

Lemma upper_end_of_zeros h l bound s : run input h = Finite 0 s ->
  vanishes (reals input) (unsigned l) -> vanishes (reals input) (unsigned bound) ->
  run input (snd (ends_of h l bound)) = Finite 0 s.
Proof.
  intros H [r L]%(run_vanishes _ are_finite) [t B]%(run_vanishes _ are_finite).
  cbn [ends_of snd run_in]. unfold v_const. rewrite H, L, B, Rmult_0_l, !zero_minus_zero.
  now destruct s.
Qed.

Theorem parts_settle F f h l bound : let ends := ends_of h l bound in
  format_of F = Binary64 -> is_algebraic f = true ->
  parts_accepted fused limit F f h l bound = true ->
  settles F (run input (fst ends), run input (snd ends)) (exact_value input f).
Proof.
  intros ends double A. unfold parts_accepted. destruct walk as [a |] eqn:W; [| discriminate].
  intros [[[H%same_sound L%same_sound]%andb_prop B]%andb_prop zeros]%andb_prop.
  assert (lost : has_failed (input := reals input) a ->
    settles F (run input (fst ends), run input (snd ends)) (exact_value input f)).
  { intros N. rewrite (run_lost _ are_finite (fst ends)); [apply nan_settles |].
    cbn [ends ends_of fst unsigned is_lost]. rewrite H, L. destruct N; tauto. }
  destruct (fails_unless_regular inputs fused f) as [| R]; [auto |].
  destruct (walk_follows inputs fused _ R _ W) as [Fa [up | T]].
  { apply lost. left. now apply given_up_is_lost. }
  destruct (accepted_pair_encloses inputs fused f (high a) (low a) (unsigned bound)) as [up | P];
    [unfold accepts_pair; now rewrite W, B, !same_itself | exact R | .. ].
  { apply lost. left. now apply given_up_is_lost. }
  clear lost. destruct (ends_of_enclose _ _ _ _ _ P) as (F1 & F2 & rounded & above & below).
  destruct P as (_ & _ & enclosed), (covers_sound _ _ _ T Fa B) as ([Fb _] & Db & least).
  destruct (exact_parts _ A R) as (s & E & C).
  rewrite <- H, <- L in F1, F2.
  apply (run_unsigned _ (fst ends) are_finite) in F1 as E1. destruct E1 as [s1 E1].
  apply (run_unsigned _ (snd ends) are_finite) in F2 as [s2 E2].
  cbn [ends ends_of fst snd unsigned] in E1, E2. rewrite H, L in E1, E2, F1.
  set (lower := Sub (high a) (Sub (unsigned bound) _)) in *.
  set (upper := Sub (high a) (Sub (Sub _ _) _)) in *.
  assert (U : computed upper =
    rnd (computed (high a) + - rnd (- computed (unsigned bound) - computed (low a)))).
  { cbn [upper Expression.computed].
    now rewrite Rmult_0_l, Rminus_0_l, rnd_opp, (rnd_double _ Db). }
  assert (exact_sum : forall x, rnd (computed (high a) + - rnd x) = 0 -> computed (high a) = rnd x).
  { intros x Z%zero_sum; [lra | apply T | apply generic_format_opp, rnd_is_double]. }
  assert (positive : 0 < computed lower -> 0 < meaning f).
  { generalize (rnd_monotonic (meaning f) 0). rewrite rnd_0. clear - rounded. lra. }
  assert (at_most : computed upper <= 0 -> meaning f <= 0).
  { intros [N | Z]; [auto with real | rewrite U in Z; apply exact_sum in Z; lra]. }
  cbn [ends ends_of fst snd]. destruct (gives F) eqn:G;
    [| rewrite E1, E2, E; apply sides_settle; assumption || congruence ..].
  unfold settles. rewrite G, double. cbn [narrowed fst snd]. intros equal _.
  destruct (Req_dec (computed lower) 0) as [Z | N].
  - rewrite equal. rewrite E1, E2 in equal. apply (f_equal real_of) in equal.
    cbn [real_of] in equal.
    rewrite Z, U in equal. symmetry in equal. apply exact_sum in Z, equal.
    destruct (zero_ends _ _ _ _ _ _ _ (proj2 (low_stored _ _ T)) Db (counts_modest _ Fa)
                (high_size _ _ T) (is_near _ _ T) least Z equal) as [Zm Zb].
    destruct (no_magnitude _ _ T Zm) as (Zh & Zl & ZX). unfold gives_numbers in zeros.
    rewrite G in zeros. destruct refuses_zero eqn:refuses.
    { apply (refusing_bound _ _ _ T Fa B) in refuses. clear - refuses Zb. lra. }
    apply andb_prop in zeros as [->%same_sound S%(walk_stands _ A R)]. rewrite W, E in S.
    rewrite E, ZX, round_special by now apply Req_bool_true. symmetry.
    apply upper_end_of_zeros; [| rewrite L; split; [apply T | easy] | easy].
    rewrite <- Zh. apply (signed_high _ _ _ S); [apply T | now right].
  - pose proof (run_consistent Binary64 _ (Sub h (Sub bound l)) consistent) as own.
    rewrite E1, E2 in equal. apply (f_equal real_of) in equal. cbn [real_of] in equal.
    rewrite E1 in own |- *.
    assert (V : rnd (meaning f) = computed lower) by (clear - rounded equal; lra).
    rewrite E, round_to_double; rewrite V; [f_equal | now apply finite_top].
    apply (same_sign _ _ _ _ C own). clear - N equal positive below.
    destruct (Rdichotomy _ _ N); [assert (meaning f < 0) | assert (0 < meaning f)]; nra.
Qed.

End Soundness.

Lemma doubles_are_inputs F input limit : format_of F = Binary64 -> limit_of F = Some limit ->
  are_inputs F input -> are_moderate F input -> binary64_inputs limit (reals input).
Proof.
  intros double L I M i. specialize (I i). specialize (M i). rewrite double in I. rewrite L in M.
  unfold reals. destruct (input i) as [| | x s]; try contradiction. split; [apply I |].
  cbn [real_of]. destruct M as [-> | []]; [rewrite Rabs_R0 |]; auto using bpow_ge_0.
Qed.

Theorem estimate_is_sound fused F ends : estimate_accepts fused F ends = true ->
  is_sound F (traced ends).
Proof.
  unfold estimate_accepts. destruct (format_of F) eqn:double; [discriminate |].
  destruct (limit_of F) as [limit |] eqn:L; [| discriminate]. intros checks.
  apply (sound_by_outputs _ _ _ checks). intros [lower upper] f input _. unfold output_accepted.
  cbn [fst snd]. destruct lower as [| | | h [| | | bound l | | | | | | | |] | | | | | | | |];
    try discriminate. intros [[A P]%andb_prop ->%same_sound]%andb_prop I M.
  exact (parts_settle (doubles_are_inputs _ _ _ double L I M) (limited_is_finite _ _ _ L M)
           (inputs_consistent _ _ I) _ _ _ _ _ _ double A P).
Qed.
