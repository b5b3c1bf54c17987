(* The estimate for floats is a sound stage on all inputs, whether or not the caller flushes. *)
From Coq Require Import Reals ZArith Bool List Lra Lia Classical.
From Flocq Require Import Core.
From Truevec Require Import Formula Expression Range Enclosure Estimate EstimateProof.
From Truevec Require Import Contract Form Values Machine Claims Alike RunRange EstimateShape.
From Truevec Require Import Regular EstimateEnds Flushing Matching.
Open Scope R_scope.

Definition gives_slacks (F : form) : bool := match gives F with Numbers => false | _ => true end.
Definition has_limit (F : form) : bool := if limit_of F then true else false.

Definition output_accepted (fused : bool) (F : form) (f : formula) (ends : expr * expr) : bool :=
  let e := margin_for f in
  let own := @ends_at (float_limit F) fused (gives_slacks F) e 0 f in
  snd own && (e <? 53)%Z && has_shaped_ends fused (gives_slacks F) (has_limit F) f &&
  same (fst (fst own)) (fst ends) && same (snd (fst own)) (snd ends).

Definition float_estimate_accepts (fused : bool) (F : form) (ends : list (expr * expr)) : bool :=
  is_float F && all_match (output_accepted fused F) (outputs F) ends.

Lemma nan_settles F one other exact : one = NaN \/ other = NaN -> settles F (one, other) exact.
Proof.
  unfold settles. cbn [fst snd].
  intros [-> | ->]; destruct (gives F), (format_of F); cbn [narrowed round_to]; try congruence;
    repeat split; now intros []%andb_prop.
Qed.

Lemma sign_of_round F a : sign_of (round_to F a) = sign_of a.
Proof. destruct a; try easy. cbn. now case Rlt_bool. Qed.

Lemma specials_settle F one other exact : format_of F = Binary32 -> gives_slacks F = false ->
  is_special one = true -> is_special other = true -> brackets one other exact ->
  settles F (one, other) exact.
Proof.
  unfold settles, gives_slacks. intros -> G S T B. destruct (gives F); try easy.
  cbn [narrowed fst snd]. rewrite (round_special _ _ S), (round_special _ _ T). intros <- N.
  destruct B as [->%alike_special | ->%alike_special]; auto using round_special.
Qed.

Lemma finite_ends_settle F x s y t z r : format_of F = Binary32 -> between x y z ->
  is_consistent (Finite x s) -> is_consistent (Finite y t) ->
  (gives_slacks F = false -> brackets (Finite x s) (Finite y t) (Finite z r)) ->
  settles F (Finite x s, Finite y t) (Finite z r).
Proof.
  unfold settles, gives_slacks, between. intros -> B X Y signs. destruct (gives F).
  - cbn [narrowed fst snd]. intros E _. pose proof (f_equal sign_of E) as S.
    rewrite !sign_of_round in S. cbn in S. subst t.
    assert (s = r) as <- by now destruct signs as [[] | []].
    destruct B; [| rewrite E]; eapply round_between; eauto.
  - clear - B. unfold holds_of, v_at_most. cbn.
    split; repeat case Rlt_bool_spec; try easy; try lra; repeat case Req_bool_spec; easy || lra.
  - clear - B. cbn. repeat split; repeat case Rlt_bool_spec; repeat case Req_bool_spec; try easy;
      case Rcompare_spec; easy || lra.
Qed.

Lemma limited_inputs_are_finite F input :
  are_moderate F input -> has_limit F = true -> all_finite input.
Proof.
  unfold are_moderate, has_limit. intros M L i. specialize (M i).
  now destruct (limit_of F), (input i).
Qed.

Lemma output_settles fused F f one other input : format_of F = Binary32 ->
  are_inputs F input -> are_moderate F input -> output_accepted fused F f (one, other) = true ->
  settles F (run input one, run input other) (exact_value input f).
Proof.
  intros float are_floats moderate. unfold output_accepted. cbn [fst snd].
  intros [[[[A E%Z.ltb_lt]%andb_prop S]%andb_prop <-%same_sound]%andb_prop <-%same_sound]%andb_prop.
  pose proof (form_has_float_inputs _ _ float are_floats moderate) as inputs.
  destruct (ends_follow _ inputs _ _ _ (limited_inputs_are_finite _ _ moderate) _ _
              (conj (Z.log2_up_nonneg _) E) _ A S) as [reads signs irregular].
  destruct (classic (is_regular input f)) as [R | [N | [N | (P & ? & ?)]]%irregular];
    auto using nan_settles, specials_settle.
  destruct (reads R) as [R1 R2].
  destruct (estimate_encloses _ (proj2 inputs) _ _ _ A (regular_is_defined _ _ R))
    as [up | (F1 & F2 & B)]. { apply nan_settles. left. now apply run_if_given_up. }
  unfold estimate, margin_for in *. set (ends := fst (ends_at _ _ _ _ _)) in *.
  generalize (run_consistent Binary64 _ (fst ends) (proj1 inputs)),
    (run_consistent Binary64 _ (snd ends) (proj1 inputs)), signs.
  destruct (regular_exact _ _ R) as [r ->], (run_if_finite _ _ R1 F1) as [s ->],
    (run_if_finite _ _ R2 F2) as [t ->]. now apply finite_ends_settle.
Qed.

Theorem float_estimate_is_sound fused F ends :
  float_estimate_accepts fused F ends = true -> is_sound F (traced ends).
Proof.
  intros [float%is_float_sound A%all_match_sound]%andb_prop input inputs moderate.
  unfold for_each_output, traced. induction A as [| f [one other] ? ? A]; constructor; auto.
  now apply (output_settles fused).
Qed.

Lemma ends_are_in_range {inputs_limit : input_limit} fused is_predicate e room f :
  let own := ends_at fused is_predicate e room f in
  snd own = true -> both_in_range (fst own) = true.
Proof.
  destruct f; cbn [ends_at]; repeat destruct (Facts.relative _); cbn [fst snd];
    now intros [[_ C]%andb_prop _]%andb_prop.
Qed.

Theorem float_estimate_ignores_flushing fused F ends :
  float_estimate_accepts fused F ends = true -> ignores_flushing F ends.
Proof.
  intros [float%is_float_sound A%all_match_sound]%andb_prop.
  apply (in_range_ignores_flushing _ _ float).
  induction A as [| f [one other] ? ? A]; constructor; auto. unfold output_accepted in A.
  apply andb_prop in A as [[[[A _]%andb_prop _]%andb_prop E%same_sound]%andb_prop E'%same_sound].
  rewrite <- E, <- E'. now apply ends_are_in_range, andb_prop in A.
Qed.
